// How a game ended, in words for the player and for a friend.

import { contractState } from "../sim/contracts.js";
import { hasWon } from "../sim/day.js";
import { yenText } from "../sim/ledger.js";
import { MODE_NAMES, rulesName } from "../sim/modes.js";

/** @import { Game } from "../sim/types.js" */

/** For a game whose last day is settled: bankrupt, or just won. @param {Game} game */
export function verdictText(game) {
  const { income, rent, cash } = game.history[game.history.length - 1];
  if (game.phase !== "bankrupt")
    return `You paid every rent on ${MODE_NAMES[game.mode]}, with ${yenText(cash)} to spare.`;
  const won = hasWon(game) ? " You had already won, and the rent caught up at last." : "";
  return `You were ${yenText(-cash)} short. The day's trade made ${yenText(income)}, and the rent was ${yenText(rent)}.${won}`;
}

/** @param {Game} game */
export function endingFacts(game) {
  const best = Math.max(...game.history.map(({ income }) => income));
  const states = game.contracts.map((contract) => contractState(game, contract));
  const [filled, missed] = ["filled", "missed"].map(
    (state) => states.filter((other) => other === state).length,
  );
  return {
    Rules: rulesName(game),
    Seed: game.seed,
    "Best day": yenText(best),
    Contracts: states.length > 0 && `${filled} filled, ${missed} missed`,
  };
}

/** @param {Game} game */
export function boastText(game) {
  const what = `Chick Sorter on ${MODE_NAMES[game.mode]}`;
  if (game.phase !== "bankrupt") return `I won ${what} with ${yenText(game.cash)}.`;
  return hasWon(game)
    ? `I won ${what}, and lasted until day ${game.day}.`
    : `I went bankrupt on day ${game.day} of ${what}.`;
}
