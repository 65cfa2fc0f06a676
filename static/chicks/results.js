// How earlier campaigns ended, kept after another game has taken their place.

import { readStored, writeStored } from "../kit/storage.js";
import { hasWon } from "./sim/day.js";
import { yenText } from "./sim/ledger.js";
import { rulesName } from "./sim/modes.js";

/** @import { Game } from "./sim/types.js" */

/** A line for each campaign, newest first, with a tab between its two columns. */
const RESULTS_KEY = "chicks.results";

export function earlierResults() {
  const lines = readStored(RESULTS_KEY)?.split("\n") ?? [];
  return lines.map((line) => line.split("\t", 2));
}

/** A campaign that is neither won nor lost has no result. @param {Game} game */
export function keepResult(game) {
  const { toWin } = game.spec.day;
  const later = game.history.length > toWin ? `, and played to day ${game.day}` : "";
  const win = hasWon(game) && `Won with ${yenText(game.history[toWin - 1].cash)}${later}`;
  const outcome = win || (game.phase === "bankrupt" && `Bankrupt on day ${game.day}`);
  if (!outcome) return;
  const result = [outcome, `${rulesName(game)}, seed ${game.seed.replace(/\s/g, " ")}`];
  const lines = [result, ...earlierResults()].map((columns) => columns.join("\t"));
  writeStored(RESULTS_KEY, [...new Set(lines)].join("\n"));
}
