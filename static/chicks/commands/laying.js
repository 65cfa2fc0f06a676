// Commands that lay, reverse and remove conveyors and wires.

import {
  addBelt,
  branchChoices,
  closeBranchesTo,
  endingExit,
  feedingSides,
  liveExits,
  reverseRun,
  runThrough,
} from "../sim/belts.js";
import { directionTo, EAST, opposite } from "../sim/grid.js";
import { isOwned } from "../sim/land.js";
import { refundOf } from "../sim/ledger.js";
import { machineAt } from "../sim/machines.js";
import {
  bridgeAt,
  bridgeProblem,
  firstProblem,
  floorProblem,
  groundProblem,
} from "../sim/placement.js";

/** @import { Belt, Game, Wire } from "../sim/types.js" */
/** @import { Planner } from "./commands.js" */

/** @param {Game} game @param {Belt | Wire} piece */
function pieceRefund(game, { type, used }) {
  return refundOf(game, { ...game.spec.belts, ...game.spec.wires }[type].cost, used);
}

/** @param {number[]} amounts */
function sumOf(amounts) {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/**
 * The belts that a drag makes. It may begin and end on a machine or off the land, which only sets
 * directions. Leaving a working belt makes a branch, and ending on one makes a merge.
 * @param {Game} game
 * @param {number[]} path
 * @param {number} [turn] For a lone cell.
 */
export function beltsAlong(game, path, turn = EAST) {
  const { first, end } = floorSpan(game, path);
  return path.slice(first, end).map((cell, offset) => {
    const back = directionTo(cell, path[first + offset - 1]);
    const forward = directionTo(cell, path[first + offset + 1]);
    const old = game.belts.get(cell);
    const kept = old ? liveExits(game, old).filter((exit) => exit !== back) : [];
    const joins = old && back >= 0 && !feedingSides(game, cell).includes(back);
    const crosses = joins && forward >= 0 && kept.length > 0 && !kept.includes(forward);
    if (forward >= 0) return { cell, crosses, exits: [...new Set([...kept, forward])] };
    if (kept.length > 0) return { cell, crosses, exits: kept };
    const behind = back >= 0 ? back : feedingSides(game, cell)[0];
    const onward = behind === undefined ? (old?.exits[0] ?? turn) : opposite(behind);
    return { cell, crosses, exits: [endingExit(game, cell, onward)] };
  });
}

/** Boost replaces plain, but plain leaves boost alone. @type {Planner<"belts">} */
export const planBelts = (game, { type, path, turn }) => {
  const gap = path.some((cell, index) => index > 0 && directionTo(path[index - 1], cell) < 0);
  if (gap || new Set(path).size < path.length) return "A conveyor must be one unbroken line.";
  const pieces = beltsAlong(game, path, turn);
  const cells = pieces.length > 0 ? pieces.map((piece) => piece.cell) : path;
  const problem = firstProblem(cells, (cell) => floorProblem(game, cell));
  if (problem) return problem;
  if (pieces.some((piece) => piece.crosses))
    return "Conveyors cannot cross. End on one to merge, or start on one to branch.";
  /** @param {Belt} old */
  const improves = (old) => type === "boost" && old.type !== type;
  const prices = cells.map((cell) => {
    const old = game.belts.get(cell);
    if (!old) return game.spec.belts[type].cost;
    return improves(old) ? game.spec.belts[type].cost - pieceRefund(game, old) : 0;
  });
  return {
    cost: sumOf(prices),
    apply() {
      for (const { cell, exits } of pieces) {
        const belt = game.belts.get(cell) ?? addBelt(game, cell, type, exits[0]);
        Object.assign(belt, { exits }, improves(belt) && { type, used: false });
      }
    },
  };
};

/**
 * The cells of a drag that get wire: not those inside the machines at its ends.
 * @param {Game} game @param {number[]} path
 */
export function wiresAlong(game, path) {
  const { first, end } = floorSpan(game, path);
  const between = path.slice(first, end);
  return [...new Set(between.length > 0 ? between : path)];
}

/** Insulated replaces plain, but plain leaves insulated alone. @type {Planner<"wires">} */
export const planWires = (game, { type, path }) => {
  const cells = wiresAlong(game, path);
  const problem = firstProblem(
    cells,
    (cell) => groundProblem(game, cell) || bridgeProblem(game, cell),
  );
  if (problem) return problem;
  const fresh = cells.filter(
    (cell) => ![type, "insulated"].includes(game.wires.get(cell)?.type ?? ""),
  );
  const replaced = fresh.flatMap((cell) => game.wires.get(cell) ?? []);
  if (fresh.length === 0) return "That is wired already.";
  const refund = sumOf(replaced.map((old) => pieceRefund(game, old)));
  return {
    cost: fresh.length * game.spec.wires[type].cost - refund,
    apply() {
      for (const cell of fresh) game.wires.set(cell, { cell, type, used: false });
    },
  };
};

/** @type {Planner<"remove">} */
export const planRemove = (game, { layer, cells }) => {
  /** @template T @param {typeof layer} name @param {(cell: number) => T | undefined} at */
  const found = (name, at) =>
    layer === name ? [...new Set(cells.flatMap((cell) => at(cell) ?? []))] : [];
  const belts = found("belts", (cell) => game.belts.get(cell));
  const wires = found("wires", (cell) => game.wires.get(cell));
  const bridges = found("bridges", (cell) => bridgeAt(game, cell));
  const refunds = [
    ...[...belts, ...wires].map((piece) => pieceRefund(game, piece)),
    ...bridges.map((bridge) => refundOf(game, game.spec.bridge.cost, bridge.used)),
  ];
  if (refunds.length === 0) return "There is nothing to sell there.";
  return {
    cost: -sumOf(refunds),
    apply() {
      for (const belt of belts) game.belts.delete(belt.cell);
      for (const wire of wires) game.wires.delete(wire.cell);
      game.bridges = game.bridges.filter((bridge) => !bridges.includes(bridge));
      game.tally.gone += sumOf(belts.map((belt) => belt.items.length));
      for (const belt of belts) closeBranchesTo(game, belt.cell);
    },
  };
};

/** @type {Planner<"reverse">} */
export const planReverse = (game, { cell }) => {
  const belt = game.belts.get(cell);
  const run = belt ? runThrough(game, belt) : [];
  if (run.length === 0)
    return belt ? "A branch or a merge cannot be reversed." : "There is no conveyor there.";
  return { apply: () => reverseRun(game, run) };
};

/** Throws away the items on a run, or on a junction. @type {Planner<"clear">} */
export const planClear = (game, { cell }) => {
  const belt = game.belts.get(cell);
  const belts = belt ? [belt, ...runThrough(game, belt)] : [];
  if (belts.every(({ items }) => items.length === 0)) return "There is nothing to clear.";
  return {
    apply() {
      for (const { items } of belts) game.tally.gone += items.splice(0).length;
    },
  };
};

/** @type {Planner<"branch">} */
export const planBranch = (game, { cell, mode, exit }) => {
  const belt = game.belts.get(cell);
  const choices = belt ? branchChoices(game, belt) : [];
  if (!belt || choices.length === 0) return "A branch needs two conveyors leading away.";
  if (!choices.includes(exit)) return "No conveyor leads away in that direction.";
  return { apply: () => Object.assign(belt, { mode, exits: [...new Set([exit, ...belt.exits])] }) };
};

/** Where a stroke first and last lies on open floor. @param {Game} game @param {number[]} path */
function floorSpan(game, path) {
  const isFloor = path.map((cell) => isOwned(game, cell) && !machineAt(game, cell));
  return { first: isFloor.indexOf(true), end: isFloor.lastIndexOf(true) + 1 };
}
