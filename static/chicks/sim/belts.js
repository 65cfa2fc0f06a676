// How conveyors connect: to each other, to machines, and into runs and branches.

import { cardFactor } from "./cards.js";
import { beside, DIRECTIONS, opposite } from "./grid.js";
import { inletsOf, machineAt, outletsOf } from "./machines.js";

/** @import { Port } from "./machines.js" */
/** @import { Belt, BeltType, Game, Item, Kind, Machine } from "./types.js" */

/** Positions on a belt are whole thousandths of a tile, so that they never drift. */
export const TILE = 1000;

/** @param {Game} game @param {number} cell @param {BeltType} type @param {number} exit */
export function addBelt(game, cell, type, exit) {
  /** @type {Belt} */
  const belt = {
    cell,
    type,
    exits: [exit],
    mode: "alternate",
    lastIn: 0,
    lastOut: 0,
    used: false,
    items: [],
  };
  game.belts.set(cell, belt);
  return belt;
}

/** An item ready to leave a machine. @param {Game} game @param {Kind} kind @returns {Item} */
export function makeItem(game, kind, quality = 1) {
  game.tally.made += 1;
  return { kind, quality, heading: 0, at: TILE, moved: 0 };
}

/**
 * Tiles a second, with cards. The stripes and the items share it.
 * @param {Game} game @param {BeltType} type
 */
export function beltSpeed(game, type) {
  const seconds = game.spec.day.tickMs / 1000;
  const step = Math.round(TILE * seconds * cardFactor(game, "rollers"));
  return (game.spec.belts[type].speed * step) / (TILE * seconds);
}

/**
 * The belt that takes items sent this way, unless it points back.
 * @param {Game} game @param {number} cell @param {number} direction
 */
export function beltToward(game, cell, direction) {
  const next = game.belts.get(beside(cell, direction));
  return next?.exits.includes(opposite(direction)) ? undefined : next;
}

/**
 * The machine that takes items sent this way.
 * @param {Game} game @param {number} cell @param {number} direction
 */
export function inletToward(game, cell, direction) {
  const machine = machineAt(game, beside(cell, direction));
  return machine && inletsOf(game, machine).some((port) => port.cell === cell)
    ? machine
    : undefined;
}

/** The belt that carries items off from an outlet. @param {Game} game @param {Port} port */
export function beltAtOutlet(game, { cell, outward }) {
  return beltToward(game, beside(cell, opposite(outward)), outward);
}

/** Whether a belt points into an inlet. @param {Game} game @param {Port} port */
export function isInletFed(game, { cell, outward }) {
  return game.belts.get(cell)?.exits.includes(opposite(outward)) ?? false;
}

/** The exits that lead somewhere. @param {Game} game @param {Belt} belt */
export function liveExits(game, { cell, exits }) {
  return exits.filter((exit) => beltToward(game, cell, exit) || inletToward(game, cell, exit));
}

/** The nearest machine that an outlet's belts lead to. @param {Game} game @param {Port} port */
export function destinationOf(game, port) {
  return machinesFedFrom(game, port).at(0);
}

/**
 * Every machine that an outlet's belts lead to, nearest first.
 * @param {Game} game @param {Port} port
 */
export function machinesFedFrom(game, port) {
  const first = beltAtOutlet(game, port);
  if (!first) return [];
  game.cache.destinations ??= new Map();
  const machines = game.cache.destinations.get(first) ?? machinesDownstream(game, first);
  game.cache.destinations.set(first, machines);
  return machines;
}

/** @param {Game} game @param {Belt} first */
function machinesDownstream(game, first) {
  /** @type {Set<Machine>} */
  const machines = new Set();
  const reached = new Set([first]);
  for (const { cell, exits } of reached) {
    for (const exit of exits) {
      const machine = inletToward(game, cell, exit);
      if (machine) machines.add(machine);
      reached.add(beltToward(game, cell, exit) ?? first);
    }
  }
  return [...machines];
}

/**
 * The sides from which a belt or an outlet feeds a cell.
 * @param {Game} game @param {number} cell
 */
export function feedingSides(game, cell) {
  return DIRECTIONS.filter((side) => {
    if (game.belts.get(cell)?.exits.includes(side)) return false;
    const machine = machineAt(game, beside(cell, side));
    if (machine) return outletsOf(game, machine).some((port) => port.cell === cell);
    return game.belts.get(beside(cell, side))?.exits.includes(opposite(side));
  });
}

/**
 * The directions that a branch may be set to: none, or two and more.
 * @param {Game} game @param {Belt} belt
 */
export function branchChoices(game, belt) {
  const outgoing = belt.exits.filter((exit) => beltToward(game, belt.cell, exit));
  return outgoing.length > 1 ? outgoing : [];
}

/**
 * Removes the exits of branches that lead to a cell whose belt was sold.
 * @param {Game} game @param {number} cell
 */
export function closeBranchesTo(game, cell) {
  for (const side of DIRECTIONS) {
    const belt = game.belts.get(beside(cell, side));
    if (belt && belt.exits.length > 1) {
      belt.exits = belt.exits.filter((exit) => exit !== opposite(side));
    }
  }
}

/** @param {Game} game @param {Belt} belt */
function isJunction(game, belt) {
  return liveExits(game, belt).length > 1 || feedingSides(game, belt.cell).length > 1;
}

/**
 * The unbranched belts through one, first to last. A junction is in no run.
 * @param {Game} game @param {Belt} belt
 */
export function runThrough(game, belt) {
  if (isJunction(game, belt)) return [];
  const seen = new Set([belt]);
  /** @param {(from: Belt) => number | undefined} sideOf */
  const follow = (sideOf) => {
    const found = [];
    for (let last = belt; ; ) {
      const side = sideOf(last);
      const next = side === undefined ? undefined : game.belts.get(beside(last.cell, side));
      if (!next || seen.has(next) || isJunction(game, next)) return found;
      seen.add(next);
      found.push(next);
      last = next;
    }
  };
  const before = follow((from) => feedingSides(game, from.cell)[0]);
  return [...before.reverse(), belt, ...follow((from) => liveExits(game, from)[0])];
}

/**
 * Where a belt that ends at a cell should point: on, unless an inlet is at its side.
 * @param {Game} game @param {number} cell @param {number} onward
 */
export function endingExit(game, cell, onward) {
  if (beltToward(game, cell, onward)) return onward;
  return [onward, ...DIRECTIONS].find((side) => inletToward(game, cell, side)) ?? onward;
}

/** @param {Game} game @param {Belt[]} run */
export function reverseRun(game, run) {
  const turns = run.map((belt) => {
    const exit = liveExits(game, belt)[0] ?? belt.exits[0];
    const open = run.length > 1 ? endingExit(game, belt.cell, opposite(exit)) : opposite(exit);
    const back = feedingSides(game, belt.cell)[0] ?? open;
    return { belt, exit, back };
  });
  for (const { belt, exit, back } of turns) {
    belt.exits = [back];
    // Mirroring every cell keeps the spacing of the whole queue.
    for (const item of belt.items.reverse()) {
      Object.assign(item, { at: TILE - item.at, heading: opposite(exit), moved: 0 });
    }
  }
}
