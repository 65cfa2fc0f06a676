/** @import { Path, Place } from "./fences.js" */
/** @import { Game } from "./game.js" */
/** @import { Point, Spec } from "./grid.js" */
import { fencePath, pathSpan, placesOn, rotationsOf } from "./fences.js";
import { placeFault } from "./game.js";

/**
 * Where the player holds this round's fence. The point is kept as it was aimed, not as it was
 * snapped to the grid, so that four rotations bring a fence back to where it began.
 * @typedef {{ turn: number, point: Point }} Aim
 */

/** @param {Game} game */
export function heldFace({ rolls, moves }) {
  return rolls[moves.length];
}

/** The centre of gravity, which is where a player expects to hold a fence. @param {Path} path */
function balancePoint(path) {
  const ends = [...path.slice(1), ...path.slice(0, -1)];
  return [0, 1].map((axis) => ends.reduce((sum, end) => sum + end[axis], 0) / ends.length);
}

/** @param {Spec} spec @param {Game} game @param {Place} place @returns {Aim} */
export function aimAt(spec, game, place) {
  return { turn: place.turn, point: balancePoint(fencePath(spec, heldFace(game), place)) };
}

/**
 * The nearest place, on the board if the fence is small enough.
 * @param {Spec} spec @param {Game} game @param {Aim} aim @returns {Place}
 */
export function aimedPlace(spec, game, { turn, point }) {
  const { width, height } = game.setup.board;
  const path = rotationsOf(spec, heldFace(game))[turn];
  const [x, y] = [width, height].map((side, axis) => {
    const nearest = Math.round(point[axis] - balancePoint(path)[axis]);
    return Math.max(0, Math.min(nearest, side - pathSpan(path)[axis]));
  });
  return { turn, x, y };
}

/** @param {Spec} spec @param {Game} game @param {Aim} aim @param {number} quarters Clockwise. */
export function rotatedAim(spec, game, aim, quarters) {
  const count = rotationsOf(spec, heldFace(game)).length;
  return { ...aim, turn: (aim.turn + quarters + count) % count };
}

/** @param {Spec} spec @param {Game} game @param {Aim} aim @param {Point} step */
export function steppedAim(spec, game, aim, [dx, dy]) {
  const { turn, x, y } = aimedPlace(spec, game, aim);
  return aimAt(spec, game, { turn, x: x + dx, y: y + dy });
}

/**
 * The legal aim nearest a point, in the first rotation that has one; null if the fence fits
 * nowhere.
 * @param {Spec} spec @param {Game} game @param {Point} point
 */
export function legalAimNear(spec, game, [x, y]) {
  const distance = (/** @type {Aim} */ { point }) => Math.hypot(point[0] - x, point[1] - y);
  const aims = placesOn(spec, game.setup.board, heldFace(game))
    .map((place) => aimAt(spec, game, place))
    .sort((a, b) => a.turn - b.turn || distance(a) - distance(b));
  return aims.find((aim) => !placeFault(spec, game, aimedPlace(spec, game, aim))) ?? null;
}
