// How each scripted player fares. Usage: node bench/chicks/balance.js [seeds] [pattern for rows]

import { hasWon } from "../../static/chicks/sim/day.js";
import { followAdvice } from "./follower.js";
import { playPlan } from "./planner.js";
import { PLANS } from "./plans.js";
import { PLAYERS, play } from "./players.js";
import { spec } from "./spec.js";

/** @import { Game } from "../../static/chicks/sim/types.js" */

const [count = 100, chosen = ""] = process.argv.slice(2);
const seeds = Array.from({ length: Number(count) }, (_, n) => `balance ${n}`);

/** @param {string} name @param {(seed: string) => Game} playSeed */
function report(name, playSeed) {
  if (!new RegExp(chosen).test(name)) return;
  const games = seeds.map((seed) => playSeed(seed));
  const days = games.map((game) => game.day);
  const cash = games.map((game) => game.cash).sort((a, b) => a - b);
  console.log(
    `  ${name.padEnd(36)} won ${String(games.filter(hasWon).length).padStart(3)},`,
    `last day ${Math.min(...days)} to ${Math.max(...days)},`,
    `median final cash ${cash[cash.length >> 1]}`,
  );
}

console.log(`Chick Sorter, ${seeds.length} seeds a player`);
for (const [name, plan] of Object.entries(PLANS)) {
  report(`standard: ${name}`, (seed) => playPlan(spec, seed, plan));
}
for (const mode of /** @type {const} */ (["standard", "relaxed"])) {
  for (const [name, player] of Object.entries(PLAYERS)) {
    // It has a third farm on the starting land, which Standard refuses.
    if (mode === "standard" && name === "sensible") continue;
    report(`${mode}: ${name}`, (seed) => play(spec, seed, player, spec.day.toWin, mode));
  }
  report(`${mode}: follows the advice`, (seed) => followAdvice(spec, seed, mode));
}
