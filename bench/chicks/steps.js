// The steps of a scripted player's plan: commands at places on the floor.

import { cellAt } from "../../static/chicks/sim/grid.js";
import { machineAt } from "../../static/chicks/sim/machines.js";
import { pathOf } from "../../static/chicks/sim/start.js";

/** @import { Command } from "../../static/chicks/commands/commands.js" */
/** @import { BeltType, BranchMode, Game, MachineType } from "../../static/chicks/sim/types.js" */
/** @typedef {(game: Game) => Command} Step */

/** @param {Game} game @param {number} x @param {number} y */
const idAt = (game, x, y) => machineAt(game, cellAt(x, y))?.id ?? 0;

/** @param {MachineType} type @param {number} x @param {number} y @returns {Step} */
export const build =
  (type, x, y, turn = 0) =>
  () => ({ do: "build", type, cell: cellAt(x, y), turn });

/** @type {(verb: "automate" | "upgrade" | "sell", x: number, y: number) => Step} */
export const commandAt = (verb, x, y) => (game) => ({ do: verb, id: idAt(game, x, y) });

/** @type {(type: BeltType) => (...waypoints: number[]) => Step} */
const laying =
  (type) =>
  (...waypoints) =>
  () => ({ do: "belts", type, path: pathOf(waypoints) });
export const belts = laying("belt");
export const boost = laying("boost");

/** @type {(...waypoints: number[]) => Step} */
export const wires =
  (...waypoints) =>
  () => ({ do: "wires", type: "insulated", path: pathOf(waypoints) });

/** @type {(x: number, y: number, toX: number, toY: number, turn: number) => Step} */
export const move = (x, y, toX, toY, turn) => (game) => ({
  do: "move",
  id: idAt(game, x, y),
  cell: cellAt(toX, toY),
  turn,
});

/** @param {...number} points @returns {Step} */
export const sellBelts =
  (...points) =>
  () => ({ do: "remove", layer: "belts", cells: pathOf(points) });

/** @type {(x: number, y: number, mode: BranchMode, exit: number) => Step} */
export const branch = (x, y, mode, exit) => () => ({
  do: "branch",
  cell: cellAt(x, y),
  mode,
  exit,
});

/** @param {number} x @param {number} y @returns {Step} */
export const swapExits = (x, y) => (game) => ({
  do: "sort",
  id: idAt(game, x, y),
  kind: "female",
  swapped: true,
});

/** @type {(x: number, y: number, counts: { coal?: number, mochi?: number }) => Step} */
export const order =
  (x, y, { coal = 0, mochi = 0 }) =>
  (game) => ({ do: "order", id: idAt(game, x, y), coal, mochi });

/** @param {number} x @param {number} y @param {number} turn @returns {Step} */
export const bridge = (x, y, turn) => () => ({ do: "bridge", cell: cellAt(x, y), turn });

/** @param {number} x @param {number} y @returns {Step} */
export const lot = (x, y) => () => ({ do: "lot", cell: cellAt(x, y) });
