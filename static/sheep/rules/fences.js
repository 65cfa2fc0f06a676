/** @import { Board, Point, Size, Spec } from "./grid.js" */
import { edgeBetween } from "./grid.js";

/**
 * Where a fence goes: which of its rotations, and the top left of the box around it.
 * @typedef {{ turn: number, x: number, y: number }} Place
 * @typedef {Point[]} Path
 * @typedef {{ kind: "off" }
 *   | { kind: "bush" | "fence", edge: number }
 *   | { kind: "cross", point: Point }} Fault
 */

/** The width and height of a path that starts at the axes. @param {Path} path */
export function pathSpan(path) {
  return [0, 1].map((axis) => Math.max(...path.map((point) => point[axis])));
}

/**
 * A face's distinct rotations, each a quarter turn clockwise of the last.
 * @param {Spec} spec @param {number} face
 */
export function rotationsOf(spec, face) {
  const { path } = spec.fences[face - 1];
  const rotations = [path];
  for (;;) {
    const last = rotations[rotations.length - 1];
    const [, height] = pathSpan(last);
    const turned = last.map(([x, y]) => [height - y, x]);
    if ([turned, [...turned].reverse()].some((way) => `${way}` === `${path}`)) return rotations;
    rotations.push(turned);
  }
}

/** @param {Spec} spec @param {number} face @param {Place} place @returns {Path} */
export function fencePath(spec, face, place) {
  return rotationsOf(spec, face)[place.turn].map(([x, y]) => [x + place.x, y + place.y]);
}

/**
 * Every place where a face's fence lies wholly on the board.
 * @param {Spec} spec @param {Size} size @param {number} face
 */
export function placesOn(spec, size, face) {
  /** @type {Place[]} */
  const places = [];
  rotationsOf(spec, face).forEach((path, turn) => {
    const [width, height] = pathSpan(path);
    for (let y = 0; y + height <= size.height; y++) {
      for (let x = 0; x + width <= size.width; x++) places.push({ turn, x, y });
    }
  });
  return places;
}

/** @param {Size} size @param {Path} path */
export function pathEdges(size, path) {
  return path.slice(1).map((point, index) => edgeBetween(size, path[index], point));
}

/** The point that a fence runs straight through. No fence has two. @param {Path} path */
export function straightPoint(path) {
  return path
    .slice(1, -1)
    .find((_, index) => [0, 1].some((axis) => path[index][axis] === path[index + 2][axis]));
}

/**
 * Why a fence may not go here, or null if it may.
 * @param {Board} board @param {Path[]} standing @param {Path} path @returns {Fault | null}
 */
export function fenceFault(board, standing, path) {
  if (path.some(([x, y]) => x < 0 || y < 0 || x > board.width || y > board.height)) {
    return { kind: "off" };
  }
  const fenced = standing.flatMap((other) => pathEdges(board, other));
  for (const edge of pathEdges(board, path)) {
    if (board.bushes.includes(edge)) return { kind: "bush", edge };
    if (fenced.includes(edge)) return { kind: "fence", edge };
  }
  const point = straightPoint(path);
  if (point && standing.some((other) => `${straightPoint(other)}` === `${point}`)) {
    return { kind: "cross", point };
  }
  return null;
}
