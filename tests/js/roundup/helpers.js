import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { advance, newRound, tap } from "../../../static/roundup/rules/round.js";
import { isOver } from "../../../static/roundup/rules/state.js";

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

export const spec = readJson("../../../static/roundup/spec.json");
export const FROZEN_LINKS = readJson("race-links.json");
export const PASTURE = { width: 344, height: 384 };
export const SEEDS = Array.from({ length: 200 }, (_, index) => `seed ${index}`);
export const FRAME = 0.02;

export const begin = (seed = "clover", pasture = PASTURE) => newRound(spec, seed, pasture);
export const herdOf = (round) => round.animals.filter(({ kind }) => kind !== "cat");
export const catsOf = (round) => round.animals.filter(({ kind }) => kind === "cat");
export const press = (round, sprite) => tap(round, { id: sprite.id });
export const ofType = (type, happenings) => happenings.filter((each) => each.type === type);
export const mean = (values) =>
  values.reduce((sum, value) => sum + Number(value), 0) / values.length;

/** A round with no dogs and no visitors but those named. */
export function quiet(seed, ...expected) {
  const round = begin(seed);
  for (const timer of ["dog", "pig", "macaw"]) {
    if (!expected.includes(timer)) round.timers[timer] = Infinity;
  }
  return round;
}

/** A quiet round that opens with each of these kinds, and one animal of each. */
export function withAnimals(...kinds) {
  const firstOf = (round) => kinds.map((kind) => round.animals.find((each) => each.kind === kind));
  const round = quiet(SEEDS.find((seed) => firstOf(begin(seed)).every(Boolean)));
  round.animals = firstOf(round);
  return [round, ...round.animals];
}

/** Plays up to `seconds`, letting `player` move after each frame, and stamps what happened. */
export function run(round, seconds, { frame = FRAME, player = () => [] } = {}) {
  const log = [];
  for (let left = Math.round(seconds / frame); left > 0 && !isOver(round); left--) {
    for (const happening of [...advance(round, frame), ...player(round)]) {
      log.push({ ...happening, at: round.elapsed });
    }
  }
  return log;
}

export function runUntil(round, found) {
  while (!found()) {
    assert.ok(!isOver(round), "the round ended first");
    advance(round, FRAME);
  }
  return found();
}

/** A player who pens the herd on sight, except for the last `spared`. */
export const penHerd =
  (spared = 0) =>
  (round) => {
    const { goat, chicken, turkey } = round.tally;
    const [next] = herdOf(round);
    return next && goat + chicken + turkey < 35 - spared ? press(round, next) : [];
  };

export function near(actual, expected, tolerance = 1e-6) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not near ${expected}`);
}

/** The values stay in the range, give or take `slack`, and reach the outer tenth at both ends. */
export function spans(values, low, high, slack = 0) {
  const [least, most, tenth] = [Math.min(...values), Math.max(...values), (high - low) / 10];
  const found = `${least} to ${most}, not ${low} to ${high}`;
  assert.ok(least >= low - slack - 1e-6 && least <= low + tenth + slack, found);
  assert.ok(most <= high + slack + 1e-6 && most >= high - tenth - slack, found);
}

export function inside({ x, y }, { width, height }, inset) {
  return Math.min(x, y, width - x, height - y) >= inset - 1e-6;
}
