// A round from start to finish. Each function changes the round and reports what happened.

import { seededRandom } from "../../kit/random.js";
import { advanceDogs, penAnimal, refillSlots, releaseAnimal } from "./herd.js";
import { distance, fitToPasture, flee, wander } from "./movement.js";
import { isOver, rollRange, spritesOf, VISITOR_KINDS } from "./state.js";
import { advanceVisitor, placeVisitor, tapMacaw, tapPig } from "./visitors.js";

/** @import { Animal, Happening, Point, Round, Size, Spec } from "./state.js" */

/** Who is on top where sprites overlap, to the eye and to the thumb. */
export const LAYERS = { cat: 1, goat: 2, chicken: 2, turkey: 2, pig: 3, macaw: 4 };

/** @param {Spec} spec @param {string} seed @param {Size} pasture @returns {Round} */
export function newRound(spec, seed, pasture) {
  const { goat, chicken, turkey, cat, pig, macaw } = spec.cast;
  // One stream for each question, so that nothing the player does can shift another's answers.
  const dice = {
    draw: seededRandom(seed, "draw"),
    delay: seededRandom(seed, "delay"),
    dart: seededRandom(seed, "dart"),
    pig: seededRandom(seed, "pig"),
    macaw: seededRandom(seed, "macaw"),
    squawk: seededRandom(seed, "squawk"),
    dog: seededRandom(seed, "dog"),
    dogChoice: seededRandom(seed, "dog choice"),
  };
  /** @type {Round} */
  const round = {
    spec,
    seed,
    pasture,
    score: 0,
    timeLeft: spec.roundSeconds,
    elapsed: 0,
    clearedAt: null,
    tally: { goat: 0, chicken: 0, turkey: 0, pig: 0, macaw: 0, cat: 0 },
    waiting: { goat: goat.count, chicken: chicken.count, turkey: turkey.count, cat: cat.count },
    animals: [],
    visitors: { pig: null, macaw: null },
    timers: {
      spawns: [],
      pig: rollRange(dice.pig, pig.firstSeconds),
      macaw: rollRange(dice.macaw, macaw.firstSeconds),
      dog: rollRange(dice.dog, spec.dogs.gapSeconds),
    },
    dogAssists: 0,
    lastId: 0,
    dice,
  };
  for (let slot = 0; slot < spec.spawn.cap; slot++) releaseAnimal(round);
  return round;
}

/** @param {Round} round @param {number} seconds @returns {Happening[]} */
function spendTime(round, seconds) {
  round.timeLeft = Math.max(0, round.timeLeft - seconds);
  return isOver(round) ? [{ type: "ended" }] : [];
}

/**
 * Plays one frame. The clock and the timers take all of its time; only movement is clamped.
 * @param {Round} round @param {number} frameSeconds @returns {Happening[]}
 */
export function advance(round, frameSeconds) {
  if (isOver(round)) return [];
  const seconds = Math.min(frameSeconds, round.timeLeft);
  const step = Math.min(seconds, round.spec.movement.maxStepSeconds);
  round.elapsed += seconds;
  for (const animal of round.animals) wander(round, animal, step);
  refillSlots(round, seconds);
  return [
    ...VISITOR_KINDS.flatMap((kind) => advanceVisitor(round, kind, seconds, step)),
    ...advanceDogs(round, seconds),
    ...spendTime(round, seconds),
  ];
}

/** Plays the remaining seconds at once, with no taps. @param {Round} round */
export function runOut(round) {
  while (!isOver(round)) advance(round, round.spec.movement.maxStepSeconds);
}

/**
 * Of the circles that hold the point: the top layer, then the nearest.
 * @param {Round} round @param {Point} point
 */
function spriteAt(round, point) {
  return spritesOf(round)
    .filter((sprite) => distance(sprite, point) <= sprite.radius)
    .sort((a, b) => LAYERS[b.kind] - LAYERS[a.kind] || distance(a, point) - distance(b, point))
    .at(0);
}

/** @param {Round} round @param {Animal} cat @param {Point} point @returns {Happening[]} */
function tapCat(round, cat, point) {
  round.tally.cat += 1;
  flee(round, cat, point);
  const ending = spendTime(round, round.spec.cast.cat.penaltySeconds);
  return [{ type: "bothered", sprite: cat }, ...ending];
}

/**
 * A tap on a sprite's button (`id`), at a `point`, or both; a key press has no point.
 * Browsers snap a near miss onto a button, so the point is believed first, and a near miss
 * may earn points but never costs time.
 * @param {Round} round @param {{ id?: number, point?: Point }} aim @returns {Happening[]}
 */
export function tap(round, { id, point }) {
  if (isOver(round)) return [];
  const hit = point && spriteAt(round, point);
  const sprite = hit ?? spritesOf(round).find((sprite) => sprite.id === id);
  if (!sprite) return [];
  if ("lane" in sprite) return (sprite.kind === "pig" ? tapPig : tapMacaw)(round, sprite);
  if (sprite.kind !== "cat") return penAnimal(round, sprite);
  return point && !hit ? [] : tapCat(round, sprite, point ?? sprite);
}

/** @param {Round} round @param {Size} pasture */
export function resizePasture(round, pasture) {
  const before = round.pasture;
  round.pasture = pasture;
  for (const sprite of spritesOf(round)) {
    if ("lane" in sprite) placeVisitor(round, sprite);
    else fitToPasture(round, sprite, before);
  }
}
