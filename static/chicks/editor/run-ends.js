// Where a tap reverses a conveyor: at either end of a run.

import { runThrough } from "../sim/belts.js";

/** @import { Belt, Game } from "../sim/types.js" */

/** The run that has an end at this cell, or none. @param {Game} game @param {number} cell */
export function runEndingAt(game, cell) {
  const belt = game.belts.get(cell);
  const run = belt ? runThrough(game, belt) : [];
  return run[0] === belt || run.at(-1) === belt ? run : [];
}

/**
 * The cells at both ends of every run that these belts are in.
 * @param {Game} game @param {Belt[]} belts
 */
export function runEnds(game, belts) {
  const seen = new Set();
  return belts.flatMap((belt) => {
    const run = seen.has(belt) ? [] : runThrough(game, belt);
    for (const member of run) seen.add(member);
    return run
      .filter((_, index) => index === 0 || index === run.length - 1)
      .map(({ cell }) => cell);
  });
}
