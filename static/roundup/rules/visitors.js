// Hamster the pig and Buster the macaw, who cross the field and are no part of the herd.

import { randomIndex, randomUnit } from "../../kit/random.js";
import { pointWithin } from "./movement.js";
import { award, rollRange } from "./state.js";

/** @import { Happening, Round, Visitor, VisitorKind } from "./state.js" */

/** The share of the pasture's height, from the top, in which each may cross. */
const LANE_SPREAD = { pig: 1, macaw: 0.08 };

/** @param {Round} round @param {Visitor} visitor */
export function placeVisitor(round, visitor) {
  const across = visitor.headingRight ? visitor.progress : 1 - visitor.progress;
  Object.assign(visitor, pointWithin(round.pasture, visitor.radius, across, visitor.lane));
}

/**
 * Does nothing while that visitor is on the field already.
 * @param {Round} round @param {VisitorKind} kind @returns {Happening[]}
 */
export function admitVisitor(round, kind) {
  if (round.visitors[kind]) return [];
  const dice = round.dice[kind];
  const visitor = {
    id: ++round.lastId,
    kind,
    x: 0,
    y: 0,
    radius: round.spec.look.targetPixels / 2,
    scale: 1,
    filter: "none",
    headingRight: randomIndex(dice, 2) === 0,
    lane: randomUnit(dice) * LANE_SPREAD[kind],
    crossSeconds: rollRange(dice, round.spec.cast[kind].crossSeconds),
    progress: 0,
    taps: 0,
  };
  placeVisitor(round, visitor);
  round.visitors[kind] = visitor;
  return [{ type: "arrived", sprite: visitor }];
}

/** @param {Round} round @param {VisitorKind} kind */
function dismissVisitor(round, kind) {
  round.visitors[kind] = null;
  round.timers[kind] = rollRange(round.dice[kind], round.spec.cast[kind].gapSeconds);
}

/**
 * Waits `seconds` for a visitor who is away, or moves one who is here by `step` seconds.
 * @param {Round} round @param {VisitorKind} kind @param {number} seconds @param {number} step
 * @returns {Happening[]}
 */
export function advanceVisitor(round, kind, seconds, step) {
  const visitor = round.visitors[kind];
  if (!visitor) {
    round.timers[kind] -= seconds;
    return round.timers[kind] <= 0 ? admitVisitor(round, kind) : [];
  }
  visitor.progress = Math.min(1, visitor.progress + step / visitor.crossSeconds);
  placeVisitor(round, visitor);
  if (visitor.progress < 1) return [];
  dismissVisitor(round, kind);
  return [{ type: "crossed", sprite: visitor }];
}

/** @param {Round} round @param {Visitor} pig @returns {Happening[]} */
export function tapPig(round, pig) {
  pig.taps += 1;
  const tapsLeft = round.spec.cast.pig.taps - pig.taps;
  if (tapsLeft > 0) return [{ type: "nudged", sprite: pig, tapsLeft }];
  dismissVisitor(round, "pig");
  return [{ type: "penned", sprite: pig, points: award(round, "pig") }];
}

/** @param {Round} round @param {Visitor} macaw @returns {Happening[]} */
export function tapMacaw(round, macaw) {
  const { squawks, rudeSquawk, rudeOneIn } = round.spec.cast.macaw;
  const rude = randomIndex(round.dice.squawk, rudeOneIn) === 0;
  const words = rude ? rudeSquawk : squawks[round.tally.macaw % squawks.length];
  dismissVisitor(round, "macaw");
  return [{ type: "squawked", sprite: macaw, points: award(round, "macaw"), words }];
}
