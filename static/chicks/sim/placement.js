// Where things may stand. A problem is a sentence for the player, or "" when there is none.

import { beside, cellX, cellY, DIRECTIONS, DX, DY, rectangle, shifted } from "./grid.js";
import { isOwned } from "./land.js";
import { bodyOf, fixedPortsOf, frontOf, machineAt, nameOf, sizeOf } from "./machines.js";

/** @import { Site } from "./machines.js" */
/** @import { Game, Machine, MachineType } from "./types.js" */

/** How many cells from the pointer an edge facility looks for a site. */
const EDGE_REACH = 4;

/** @param {number[]} cells @param {(cell: number) => string} problemAt */
export function firstProblem(cells, problemAt) {
  return cells.map(problemAt).find(Boolean) ?? "";
}

/** @param {Game} game @param {number} cell */
export function groundProblem(game, cell) {
  if (!isOwned(game, cell)) return "That is outside your land.";
  return game.rocks.has(cell) ? "A rock is in the way. Dynamite clears it." : "";
}

/** @param {Game} game @param {number} cell @param {Machine} [moving] It is not in its own way. */
export function machineProblem(game, cell, moving) {
  const machine = machineAt(game, cell);
  return machine && machine !== moving ? `The ${nameOf(game, machine)} is in the way.` : "";
}

/** @param {Game} game @param {number} cell @param {Machine} [moving] */
export function floorProblem(game, cell, moving) {
  return groundProblem(game, cell) || machineProblem(game, cell, moving);
}

/** @param {Game} game @param {{ cell: number, turn: number }} bridge */
export function bridgeCells(game, { cell, turn }) {
  const { length } = game.spec.bridge;
  const half = (length - 1) / 2;
  return turn % 2
    ? rectangle(shifted(cell, 0, -half), 1, length)
    : rectangle(shifted(cell, -half, 0), length, 1);
}

/** @param {Game} game @param {number} cell */
export function bridgeAt(game, cell) {
  return game.bridges.find((bridge) => bridgeCells(game, bridge).includes(cell));
}

/** @param {Game} game @param {number} cell */
export function bridgeProblem(game, cell) {
  return bridgeAt(game, cell) ? "A Footbridge is in the way." : "";
}

/** @param {Game} game @param {number} cell @param {Machine} [moving] */
function coveredPortProblem(game, cell, moving) {
  const owner = DIRECTIONS.map((direction) => machineAt(game, beside(cell, direction))).find(
    (other) => other && other !== moving && fixedPortsOf(game, other).some((p) => p.cell === cell),
  );
  return owner
    ? `That would cover a port of the ${nameOf(game, owner)}. Leave a cell for its belt.`
    : "";
}

/** @param {Game} game @param {Site} site @param {Machine} [moving] */
function bodyProblem(game, site, moving) {
  const body = bodyOf(game, site);
  if (game.spec.machines[site.type].edge) {
    const outside = !body.some((cell) => isOwned(game, cell));
    const touching = frontOf(game, site).every((port) => isOwned(game, port.cell));
    if (!outside || !touching) return "It must stand just outside the edge of your land.";
    return firstProblem(body, (cell) => machineProblem(game, cell, moving));
  }
  return (
    firstProblem(body, (cell) => floorProblem(game, cell, moving)) ||
    firstProblem(body, (cell) => (game.belts.has(cell) ? "A conveyor is in the way." : "")) ||
    firstProblem(
      body,
      (cell) => bridgeProblem(game, cell) || coveredPortProblem(game, cell, moving),
    )
  );
}

/** @param {Game} game @param {Site} site @param {Machine} [moving] */
export function siteProblem(game, site, moving) {
  const ports = fixedPortsOf(game, site).map((port) => port.cell);
  const blocked = firstProblem(ports, (cell) => floorProblem(game, cell, moving));
  return bodyProblem(game, site, moving) || (blocked && `A port would be unusable. ${blocked}`);
}

/**
 * The site whose middle is at a cell.
 * @param {Game} game @param {MachineType} type @param {number} cell @param {number} turn
 */
export function siteAround(game, type, cell, turn) {
  const [left, up] = sizeOf(game, { type, turn }).map((side) => Math.floor((side - 1) / 2));
  return { type, turn, cell: shifted(cell, -left, -up) };
}

/**
 * The cell itself, or the nearest in line with it that is off the land.
 * @param {Game} game @param {number} cell
 */
function nearestOutside(game, cell) {
  for (let reach = 0; ; reach++) {
    const around = DIRECTIONS.map((side) => shifted(cell, DX[side] * reach, DY[side] * reach));
    const outside = around.find((other) => !isOwned(game, other));
    if (outside !== undefined) return outside;
  }
}

/**
 * The free edge site nearest to the pointer. Failing that, a refused one.
 * @param {Game} game @param {MachineType} type @param {number} pointer @param {Machine} [moving]
 */
export function edgeSiteNear(game, type, pointer, moving) {
  const cell = nearestOutside(game, pointer);
  /** @param {number} other */
  const distance = (other) => Math.hypot(cellX(other) - cellX(cell), cellY(other) - cellY(cell));
  const side = 2 * EDGE_REACH + 1;
  const sites = rectangle(shifted(cell, -EDGE_REACH, -EDGE_REACH), side, side)
    .filter((middle) => !isOwned(game, middle))
    .sort((a, b) => distance(a) - distance(b))
    .flatMap((middle) => DIRECTIONS.map((turn) => siteAround(game, type, middle, turn)));
  return sites.find((site) => !siteProblem(game, site, moving)) ?? siteAround(game, type, cell, 0);
}
