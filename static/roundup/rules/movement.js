// How the herd and the cats get about the pasture.

import { randomUnit } from "../../kit/random.js";
import { rollRange } from "./state.js";

/** @import { Animal, Point, Random, Round, Size } from "./state.js" */

/** How far a tapped cat means to run, and the least that still looks like running. */
const FLEE_PIXELS = 160;
const CORNERED_PIXELS = 40;

/** @param {Point} from @param {Point} to */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * A point by its share of the way across and down, keeping `inset` from every edge.
 * @param {Size} pasture @param {number} inset @param {number} across @param {number} down
 */
export function pointWithin({ width, height }, inset, across, down) {
  return {
    x: width / 2 + (across - 0.5) * Math.max(0, width - 2 * inset),
    y: height / 2 + (down - 0.5) * Math.max(0, height - 2 * inset),
  };
}

/** @param {Size} pasture @param {number} inset @param {Point} point */
function nearestWithin(pasture, inset, { x, y }) {
  const low = pointWithin(pasture, inset, 0, 0);
  const high = pointWithin(pasture, inset, 1, 1);
  return { x: Math.min(high.x, Math.max(low.x, x)), y: Math.min(high.y, Math.max(low.y, y)) };
}

/** @param {Round} round @param {number} radius */
export function waypointInset(round, radius) {
  return Math.max(round.spec.movement.edgePixels, radius);
}

/** @param {Round} round @param {number} radius @param {Random} route */
export function randomWaypoint(round, radius, route) {
  const inset = waypointInset(round, radius);
  return pointWithin(round.pasture, inset, randomUnit(route), randomUnit(route));
}

/** @param {Animal} animal @param {Point} waypoint */
function headFor(animal, waypoint) {
  animal.waypoint = waypoint;
  animal.headingRight = waypoint.x > animal.x;
}

/** @param {Round} round @param {Animal} animal */
function startDart(round, animal) {
  animal.dartLeft = rollRange(round.dice.dart, round.spec.movement.dartSeconds);
}

/** @param {Round} round @param {Animal} animal @param {number} seconds */
export function wander(round, animal, seconds) {
  const { cast, movement } = round.spec;
  const restless = randomUnit(round.dice.dart) < movement.dartsPerSecond * seconds;
  if (restless && animal.dartLeft === 0) startDart(round, animal);

  const pace = Math.min(movement.maxSpeedFactor, 1 + round.score / movement.scoreDivisor);
  const burst = animal.dartLeft > 0 ? movement.dartFactor : 1;
  const stride = cast[animal.kind].speed * pace * burst * seconds;
  animal.dartLeft = Math.max(0, animal.dartLeft - seconds);

  const toGo = distance(animal, animal.waypoint);
  if (stride >= toGo) {
    Object.assign(animal, animal.waypoint);
    headFor(animal, randomWaypoint(round, animal.radius, animal.route));
  } else {
    animal.x += ((animal.waypoint.x - animal.x) * stride) / toGo;
    animal.y += ((animal.waypoint.y - animal.y) * stride) / toGo;
  }
}

/**
 * Darts straight away from the tap. With no room that way, or no way (a tap dead centre),
 * it makes for the farthest corner.
 * @param {Round} round @param {Animal} cat @param {Point} tap
 */
export function flee(round, cat, tap) {
  const { pasture } = round;
  const inset = waypointInset(round, cat.radius);
  const stretch = FLEE_PIXELS / Math.max(1, distance(tap, cat));
  const away = nearestWithin(pasture, inset, {
    x: cat.x + (cat.x - tap.x) * stretch,
    y: cat.y + (cat.y - tap.y) * stretch,
  });
  const across = tap.x < pasture.width / 2 ? 1 : 0;
  const down = tap.y < pasture.height / 2 ? 1 : 0;
  const cornered = distance(cat, away) < CORNERED_PIXELS;
  headFor(cat, cornered ? pointWithin(pasture, inset, across, down) : away);
  startDart(round, cat);
}

/**
 * Keeps an animal's relative place after the pasture has changed from the size `before`.
 * @param {Round} round @param {Animal} animal @param {Size} before
 */
export function fitToPasture(round, animal, before) {
  const { pasture } = round;
  /** @param {Point} point @param {number} inset */
  const moved = ({ x, y }, inset) =>
    nearestWithin(pasture, inset, {
      x: (x * pasture.width) / Math.max(1, before.width),
      y: (y * pasture.height) / Math.max(1, before.height),
    });
  Object.assign(animal, moved(animal, animal.radius));
  headFor(animal, moved(animal.waypoint, waypointInset(round, animal.radius)));
}

// An earlier name, which owners' scripts may use.
export const refit = fitToPasture;
