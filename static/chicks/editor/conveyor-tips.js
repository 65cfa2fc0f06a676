// Tips about conveyors, each with the one command that carries it out.

import { quote } from "../commands/commands.js";
import {
  beltAtOutlet,
  beltSpeed,
  beltToward,
  branchChoices,
  liveExits,
  machinesFedFrom,
} from "../sim/belts.js";
import { beside } from "../sim/grid.js";
import { nameOf, outletsOf } from "../sim/machines.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Port } from "../sim/machines.js" */
/** @import { Belt, Game, Machine } from "../sim/types.js" */
/** @import { Tip } from "./growth.js" */

/** A conveyor that carries this much of its most keeps machines waiting. */
const NEARLY_FULL = 0.9;

/**
 * The lines of belts that an outlet's items mostly ride. Both ways of an alternating branch count,
 * as it holds an item back until one of them has room to spare.
 * @param {Game} game @param {Port} port
 */
function stretchesFrom(game, port) {
  const seen = new Set();
  const starts = [beltAtOutlet(game, port)];
  const stretches = [];
  for (let belt of starts) {
    const stretch = [];
    while (belt && !seen.has(belt)) {
      const { cell, mode } = belt;
      const [next, ...others] = liveExits(game, belt).map((exit) => beltToward(game, cell, exit));
      if (mode === "alternate") starts.push(...others);
      seen.add(belt);
      stretch.push(belt);
      belt = next;
    }
    stretches.push(stretch);
  }
  return stretches;
}

/** @param {Game} game @param {string} text @param {Machine} about @param {Belt[]} belts @returns {Tip} */
function boostingTip(game, text, about, belts) {
  /** @type {Command} */
  const command = { do: "belts", type: "boost", path: belts.map(({ cell }) => cell) };
  const { cost } = quote(game, command);
  return { text, about, cost, goal: game.spec.belts.boost.name, button: ["Boost it", command] };
}

/** Judged by the last day, with a scanner's items taken to leave half each way. @param {Game} game */
export function tipForFullBelt(game) {
  const { day, belts } = game.spec;
  const most = Math.round((day.seconds * beltSpeed(game, "belt")) / belts.spacing);
  /** @type {Map<Belt, number>} */
  const loads = new Map();
  for (const machine of game.machines) {
    const outlets = machine.type === "mixer" ? [] : outletsOf(game, machine);
    for (const stretch of outlets.flatMap((port) => stretchesFrom(game, port))) {
      for (const belt of stretch)
        loads.set(belt, (loads.get(belt) ?? 0) + machine.today / outlets.length);
      const first = stretch.findIndex(
        (belt) => belt.type === "belt" && (loads.get(belt) ?? 0) >= NEARLY_FULL * most,
      );
      if (first < 0) continue;
      const text = `A conveyor from ${nameOf(game, machine)} is too slow. Boost runs twice as fast.`;
      return boostingTip(game, text, machine, stretch.slice(first));
    }
  }
  return undefined;
}

/** @param {Game} game @param {Machine} mixer */
export function tipForMeatBelt(game, mixer) {
  const [belts] = stretchesFrom(game, outletsOf(game, mixer)[0]);
  const text = "The Mixer makes meat only while its conveyor is empty. Boost empties sooner.";
  return belts.some(({ type }) => type === "belt") && boostingTip(game, text, mixer, belts);
}

/**
 * For a branch that sends elsewhere what could go to a machine.
 * @param {Game} game @param {Machine} about @returns {Tip | undefined}
 */
export function tipToFavour(game, about) {
  for (const belt of game.belts.values()) {
    const { cell, mode } = belt;
    const choices = branchChoices(game, belt);
    const ways = choices.filter((outward) =>
      machinesFedFrom(game, { cell: beside(cell, outward), outward }).includes(about),
    );
    const isFavoured =
      mode === "alternate" ? ways.length === choices.length : ways[0] === choices[0];
    if (ways.length === 0 || isFavoured) continue;
    return {
      text: `A branch keeps items from the ${nameOf(game, about)}.`,
      about,
      button: ["Turn it", { do: "branch", cell, mode: "overflow", exit: ways[0] }],
    };
  }
  return undefined;
}
