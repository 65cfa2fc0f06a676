// How long a tick takes in a large factory, and in one ten times the size.

import { tickDay } from "../../static/chicks/sim/day.js";
import { busyFactory } from "./factory.js";

const DAYS = 5;

/** Every tick of a whole day, the first and the settlement included. @param {number} cells */
function timeDay(cells) {
  const game = busyFactory(cells);
  const times = [];
  let fewestItems = Infinity;
  while (game.phase === "run") {
    const start = performance.now();
    tickDay(game);
    times.push(performance.now() - start);
    fewestItems = Math.min(fewestItems, game.tally.made - game.tally.gone);
  }
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return { mean, p99: times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)], fewestItems };
}

/**
 * The middle one of a few days, which leaves out the one that warms the compiler.
 * @param {number} cells
 */
function measure(cells) {
  const days = Array.from({ length: DAYS }, () => timeDay(cells)).sort((a, b) => a.mean - b.mean);
  const { mean, p99, fewestItems } = days[DAYS >> 1];
  console.log(
    `  ${cells} conveyor cells, at least ${fewestItems} items:`,
    `mean ${mean.toFixed(3)} ms, p99 ${p99.toFixed(3)} ms`,
  );
  return mean;
}

console.log("Chick Sorter, one tick");
const small = measure(2000);
const ratio = measure(20_000) / small;
console.log(`  ten times the size takes ${ratio.toFixed(1)} times as long`);
