// How long a tick takes in a large factory, and in one ten times the size.

import { tickDay } from "../../static/chicks/sim/day.js";
import { busyFactory } from "./factory.js";

const DAYS = 5;
const CELLS = 2000;

/** Ten factories are ten times the work by construction. All that they take beyond it is memory. */
const WORKLOADS = [
  { name: `${CELLS} conveyor cells and items`, sizes: [CELLS] },
  { name: "one factory ten times the size", sizes: [10 * CELLS] },
  { name: "ten separate factories, the floor", sizes: Array(10).fill(CELLS) },
];

/** The processor's mean time for a tick of them all, over a whole day. @param {number[]} sizes */
function tickMs(sizes) {
  const games = sizes.map(busyFactory);
  const start = process.cpuUsage();
  while (games[0].phase === "run") for (const game of games) tickDay(game);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / games[0].tick;
}

// They take turns, and the middle day leaves out the one that warms the compiler.
const days = Array.from({ length: DAYS }, () => WORKLOADS.map(({ sizes }) => tickMs(sizes)));
const medians = WORKLOADS.map(
  (_, at) => days.map((day) => day[at]).sort((a, b) => a - b)[DAYS >> 1],
);

console.log("Chick Sorter, one tick");
for (const [at, ms] of medians.entries()) {
  console.log(`  ${WORKLOADS[at].name}: ${ms.toFixed(3)} ms (${(ms / medians[0]).toFixed(1)}x)`);
}
