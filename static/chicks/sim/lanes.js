// The belts and the machines' trays as one graph, worked out once for each layout.

import { beltAtOutlet, beltSpeed, beltToward, inletToward, liveExits, TILE } from "./belts.js";
import { machinesOf, outletsOf, perimeterOf } from "./machines.js";

/** @import { Belt, Game, Item, Machine } from "./types.js" */

/**
 * @typedef {object} Lane A belt, or a tray at an outlet.
 * @property {Item[]} items
 * @property {number} step How far an item may go in a tick.
 * @property {Link | null} link The first of its ways out.
 * @property {Belt | null} belt
 * @property {number} feeders
 * @property {Link | null} claim The way in whose turn it is, during a tick.
 */

/**
 * @typedef {object} Link
 * @property {Lane} from
 * @property {number} direction
 * @property {Lane | null} lane
 * @property {Machine | null} machine
 * @property {Link | null} other The next way out of a branch.
 */

/**
 * @typedef {object} Network
 * @property {Lane[]} lanes Downstream first, so that a full belt moves as one.
 * @property {Map<Machine, Belt[]>} troughs The belts beside each farm.
 */

/**
 * A copy with room for just the two items that a cell can hold. An ordinary array is allocated
 * again each time it empties and refills, which scatters a large factory over the heap.
 * @param {Item[]} items
 */
function twoSlotCopy(items) {
  const copy = [items[0], items[1]];
  while (copy.length > items.length) copy.pop();
  return copy;
}

/** @param {Game} game @param {Item[]} items @param {Belt | null} belt @returns {Lane} */
function newLane(game, items, belt) {
  const step = belt ? (beltSpeed(game, belt.type) * TILE * game.spec.day.tickMs) / 1000 : 0;
  return { items, step: Math.round(step), link: null, belt, feeders: 0, claim: null };
}

/** @type {(from: Lane, direction: number, lane: Lane | null, machine: Machine | null) => void} */
function linkLane(from, direction, lane, machine) {
  from.link = { from, direction, lane, machine, other: from.link };
  if (lane) lane.feeders += 1;
}

/**
 * A depth-first walk on its own stack, as a belt can be longer than the call stack.
 * @param {Game} game
 */
function downstreamFirst(game) {
  const ordered = [];
  const seen = new Set();
  for (const root of game.belts.values()) {
    const stack = seen.has(root) ? [] : [root];
    while (stack.length > 0) {
      const belt = stack[stack.length - 1];
      seen.add(belt);
      const onward = belt.exits.map((exit) => beltToward(game, belt.cell, exit));
      const next = onward.find((other) => other && !seen.has(other));
      if (next) stack.push(next);
      else ordered.push(...stack.splice(-1));
    }
  }
  return ordered;
}

/** @param {Game} game @returns {Network} */
function buildNetwork(game) {
  const byBelt = new Map(
    downstreamFirst(game).map((belt) => {
      belt.items = twoSlotCopy(belt.items);
      return [belt, newLane(game, belt.items, belt)];
    }),
  );
  /** @param {Belt | undefined} belt */
  const laneOf = (belt) => (belt && byBelt.get(belt)) ?? null;
  for (const [belt, lane] of byBelt) {
    for (const exit of liveExits(game, belt).reverse()) {
      const machine = inletToward(game, belt.cell, exit) ?? null;
      linkLane(lane, exit, laneOf(beltToward(game, belt.cell, exit)), machine);
    }
  }
  const trays = game.machines.flatMap((machine) =>
    outletsOf(game, machine).map((port, index) => {
      const tray = newLane(game, machine.trays[index], null);
      const lane = laneOf(beltAtOutlet(game, port));
      if (lane) linkLane(tray, port.outward, lane, null);
      return tray;
    }),
  );
  const troughs = new Map(
    machinesOf(game, "farm").map((farm) => [
      farm,
      perimeterOf(game, farm).flatMap((port) => game.belts.get(port.cell) ?? []),
    ]),
  );
  return { lanes: [...byBelt.values(), ...trays], troughs };
}

/** @param {Game} game */
export function networkOf(game) {
  game.cache.network ??= buildNetwork(game);
  return game.cache.network;
}
