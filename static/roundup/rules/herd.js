// Letting animals onto the field, and getting the herd off it.

import { randomIndex, randomItem, randomUnit, seededRandom } from "../../kit/random.js";
import { pointWithin, randomWaypoint } from "./movement.js";
import { award, HERD_KINDS, rollRange } from "./state.js";

/** @import { Animal, AnimalKind, Happening, HerdKind, Random, Round, Spec } from "./state.js" */

/** Weighted by how many of each are waiting. @param {Round} round @returns {AnimalKind | null} */
function randomKind(round) {
  const catsOut = round.animals.filter(({ kind }) => kind === "cat").length;
  /** @type {AnimalKind[]} */
  const kinds = catsOut < round.spec.spawn.catCap ? [...HERD_KINDS, "cat"] : HERD_KINDS;
  const queue = kinds.flatMap((kind) => Array(round.waiting[kind]).fill(kind));
  return queue.length > 0 ? randomItem(round.dice.draw, queue) : null;
}

/** @param {Spec["look"]} look @param {AnimalKind} kind @param {Random} random */
function randomLook(look, kind, random) {
  if (kind !== "goat") return { scale: 1, filter: kind === "turkey" ? look.turkeyFilter : "none" };
  return { scale: rollRange(random, look.goatScale), filter: randomItem(random, look.goatFilters) };
}

/** @param {Round} round @param {number} radius @param {Random} random */
function randomEntrance(round, radius, random) {
  const along = randomUnit(random);
  const side = randomIndex(random, 2);
  const [across, down] = randomIndex(random, 2) ? [along, side] : [side, along];
  return pointWithin(round.pasture, radius, across, down);
}

/** Lets the next animal out, if one may come. @param {Round} round */
export function releaseAnimal(round) {
  const kind = randomKind(round);
  if (!kind) return;
  round.waiting[kind] -= 1;
  // A stream named for its place in the queue deals the same animal however the round is played.
  const route = seededRandom(round.seed, `${kind} ${round.waiting[kind]}`);
  const { look } = round.spec;
  const { scale, filter } = randomLook(look, kind, route);
  const radius = Math.max(look.minTargetPixels, look.targetPixels * scale) / 2;
  const entrance = randomEntrance(round, radius, route);
  const waypoint = randomWaypoint(round, radius, route);
  round.animals.push({
    id: ++round.lastId,
    kind,
    ...entrance,
    radius,
    scale,
    filter,
    headingRight: waypoint.x > entrance.x,
    waypoint,
    dartLeft: 0,
    route,
  });
}

/** @param {Round} round @param {number} seconds */
export function refillSlots(round, seconds) {
  const delays = round.timers.spawns.map((delay) => delay - seconds);
  round.timers.spawns = delays.filter((delay) => delay > 0);
  for (const delay of delays) if (delay <= 0) releaseAnimal(round);
}

/** @param {Round} round @param {Animal} animal @param {string} [dog] @returns {Happening[]} */
export function penAnimal(round, animal, dog) {
  const { spec } = round;
  round.animals = round.animals.filter((other) => other !== animal);
  round.timers.spawns.push(rollRange(round.dice.delay, spec.spawn.delaySeconds));
  const points = award(round, /** @type {HerdKind} */ (animal.kind));
  /** @type {Happening} */
  const penned = { type: "penned", sprite: animal, points, dog };
  if (HERD_KINDS.some((kind) => round.tally[kind] < spec.cast[kind].count)) return [penned];
  round.score += spec.clearBonus;
  round.clearedAt = round.elapsed;
  return [penned, { type: "cleared" }];
}

/** @param {Round} round @param {number} seconds @returns {Happening[]} */
export function advanceDogs(round, seconds) {
  const { names, gapSeconds } = round.spec.dogs;
  const happenings = [];
  round.timers.dog -= seconds;
  while (round.timers.dog <= 0) {
    round.timers.dog += rollRange(round.dice.dog, gapSeconds);
    const loose = round.animals.filter(({ kind }) => kind !== "cat");
    if (loose.length === 0) continue;
    const dog = names[round.dogAssists++ % names.length];
    happenings.push(...penAnimal(round, randomItem(round.dice.dogChoice, loose), dog));
  }
  return happenings;
}

// An earlier name, which owners' scripts may use.
export const workDogs = advanceDogs;
