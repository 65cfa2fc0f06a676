// A cell is one number, so that it can key a Map and a step is an addition.

export const WORLD = 256;
export const EAST = 0;
export const SOUTH = 1;
export const WEST = 2;
export const NORTH = 3;
export const DIRECTIONS = [EAST, SOUTH, WEST, NORTH];
export const DIRECTION_NAMES = ["east", "south", "west", "north"];
export const DX = [1, 0, -1, 0];
export const DY = [0, 1, 0, -1];

/** @param {number} x @param {number} y */
export function cellAt(x, y) {
  return (y + WORLD / 2) * WORLD + x + WORLD / 2;
}

/** @param {number} cell */
export function cellX(cell) {
  return (cell % WORLD) - WORLD / 2;
}

/** @param {number} cell */
export function cellY(cell) {
  return Math.floor(cell / WORLD) - WORLD / 2;
}

/** @param {number} cell @param {number} dx @param {number} dy */
export function shifted(cell, dx, dy) {
  return cell + dy * WORLD + dx;
}

/** @param {number} cell @param {number} direction */
export function beside(cell, direction) {
  return shifted(cell, DX[direction], DY[direction]);
}

/** @param {number} direction */
export function opposite(direction) {
  return (direction + 2) % 4;
}

/**
 * The direction of a neighbour, or -1 for any other cell.
 * @param {number} from @param {number} to
 */
export function directionTo(from, to) {
  return DIRECTIONS.findIndex((direction) => beside(from, direction) === to);
}

/** @param {number} corner @param {number} width @param {number} height */
export function rectangle(corner, width, height) {
  return Array.from({ length: width * height }, (_, index) =>
    shifted(corner, index % width, Math.floor(index / width)),
  );
}

/** Every cell on the way through some waypoints, in straight legs. @param {number[]} waypoints */
export function pathThrough(waypoints) {
  const path = waypoints.slice(0, 1);
  for (const goal of waypoints) {
    let cell = path[path.length - 1];
    const dx = cellX(goal) - cellX(cell);
    const dy = cellY(goal) - cellY(cell);
    const legs = [
      [Math.abs(dx), dx > 0 ? EAST : WEST],
      [Math.abs(dy), dy > 0 ? SOUTH : NORTH],
    ].sort((a, b) => b[0] - a[0]);
    for (const [length, direction] of legs) {
      for (let step = 0; step < length; step++) {
        cell = beside(cell, direction);
        path.push(cell);
      }
    }
  }
  return path;
}
