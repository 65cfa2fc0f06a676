// The build tools, and the command that each would give for a stroke across the floor.

import { beside, directionTo, opposite, pathThrough } from "../sim/grid.js";
import { inletsOf, machineAt, outletsOf } from "../sim/machines.js";
import { bridgeAt, edgeSiteNear, siteAround } from "../sim/placement.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Game, MachineType } from "../sim/types.js" */
/** @import { Editor } from "./editor.js" */

/** In the palette's order. */
export const TOOLS = /** @type {const} */ ([
  "inspect",
  "look",
  "belt",
  "boost",
  "wire",
  "insulated",
  "sell",
  "farm",
  "manual",
  "auto",
  "sausage",
  "room",
  "bridge",
  "biomass",
  "coal",
  "inbound",
  "lot",
  "blast",
]);

/** @typedef {(typeof TOOLS)[number] | "move"} Tool */

/** @type {Partial<Record<Tool, string>>} */
export const TOOL_KEYS = {
  look: "l",
  belt: "c",
  boost: "b",
  wire: "w",
  insulated: "i",
  bridge: "f",
  sell: "x",
};

/** @param {Tool} tool */
export function isDragTool(tool) {
  return ["belt", "boost", "wire", "insulated", "sell"].includes(tool);
}

/** Whether it puts one thing down, where its ghost stands. @param {Tool} tool */
export function isPlacingTool(tool) {
  return !isDragTool(tool) && !isSelectingTool(tool) && tool !== "blast";
}

/** Look differs from Inspect only in never reversing a conveyor. @param {Tool} tool */
export function isSelectingTool(tool) {
  return tool === "inspect" || tool === "look";
}

/**
 * Follows the pointer to a cell. Going back over the stroke shortens it.
 * @param {number[]} stroke @param {number} goal
 */
export function extendStroke(stroke, goal) {
  const path = [...stroke];
  for (const cell of pathThrough([...stroke.slice(-1), goal])) {
    const again = path.indexOf(cell);
    if (again < 0) path.push(cell);
    else path.length = again + 1;
  }
  return path;
}

/**
 * A stroke that begins in a machine leaves by a port that it meets or just misses.
 * @param {Game} game @param {number[]} path @param {typeof outletsOf} portsOf
 */
function startAtPort(game, path, portsOf) {
  const machine = machineAt(game, path[0]);
  const outside = path.filter((cell) => machineAt(game, cell) !== machine);
  const ports = machine ? portsOf(game, machine) : [];
  const [met] = outside.flatMap((cell) => ports.filter((port) => port.cell === cell));
  const port = met ?? ports.find(({ cell }) => directionTo(cell, outside[0]) >= 0);
  if (!port) return path;
  const onward = outside.slice(outside.indexOf(port.cell) + 1);
  return [beside(port.cell, opposite(port.outward)), port.cell, ...onward];
}

/** @param {Game} game @param {number[]} path */
function snapToPorts(game, path) {
  return startAtPort(game, [...startAtPort(game, path, outletsOf)].reverse(), inletsOf).reverse();
}

/**
 * Sells from the top layer that the stroke first meets.
 * @param {Editor} editor @param {number[]} cells @returns {Command}
 */
export function sellCommandAlong({ game, showPower }, cells) {
  for (const cell of cells) {
    const machine = machineAt(game, cell);
    if (showPower && game.wires.has(cell)) break;
    if (machine && cells.length === 1) return { do: "sell", id: machine.id };
    if (bridgeAt(game, cell)) return { do: "remove", layer: "bridges", cells };
    if (game.belts.has(cell)) return { do: "remove", layer: "belts", cells };
    if (game.wires.has(cell)) break;
  }
  return { do: "remove", layer: "wires", cells };
}

/** @param {Editor} editor @returns {Command | undefined} */
export function draftCommand(editor) {
  const { game, tool, turn, cursor, hovering, stroke, selectedMachine: machine } = editor;
  if (tool === "blast") return { do: "blast", cells: stroke };
  if (tool === "inspect" || tool === "look" || cursor === undefined) return undefined;
  const isPointing = hovering || stroke.length > 0 || editor.selectedCell === cursor;
  if (isDragTool(tool) && !isPointing) return undefined;
  const path = stroke.length > 0 ? stroke : [cursor];
  switch (tool) {
    case "belt":
    case "boost":
      return { do: "belts", type: tool, path: snapToPorts(game, path), turn };
    case "wire":
    case "insulated":
      return { do: "wires", type: tool, path };
    case "sell":
      return sellCommandAlong(editor, path);
    case "bridge":
    case "lot":
      return { do: tool, cell: cursor, turn };
    case "move":
      return machine && { do: "move", id: machine.id, ...siteFor(editor, machine.type, cursor) };
    default:
      return { do: "build", ...siteFor(editor, tool, cursor) };
  }
}

/**
 * Where the ghost of a new or moving machine stands.
 * @param {Editor} editor @param {MachineType} type @param {number} cursor
 */
function siteFor({ game, turn, selectedMachine: moving }, type, cursor) {
  const { edge, turns } = game.spec.machines[type];
  return edge
    ? edgeSiteNear(game, type, cursor, moving)
    : siteAround(game, type, cursor, turns ? turn : 0);
}
