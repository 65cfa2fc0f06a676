import assert from "node:assert/strict";
import { test } from "node:test";
import { advance } from "../../../static/roundup/rules/round.js";
import {
  begin,
  catsOf,
  FRAME,
  herdOf,
  inside,
  mean,
  near,
  PASTURE,
  press,
  quiet,
  runUntil,
  SEEDS,
  spans,
  spec,
} from "./helpers.js";

const openings = SEEDS.map((seed) => begin(seed));
const everyone = openings.flatMap(({ animals }) => animals);
const ofKind = (wanted) => everyone.filter(({ kind }) => kind === wanted);

test("a round opens with twelve animals, at most three of them cats", () => {
  assert.deepEqual(new Set(openings.map(({ animals }) => animals.length)), new Set([12]));
  assert.equal(Math.max(...openings.map((round) => catsOf(round).length)), 3);
});

test("the draw is weighted by how many of each kind are waiting", () => {
  const firsts = Array.from({ length: 3000 }, (_, seed) => begin(`${seed}`).animals[0].kind);
  for (const [kind, count] of Object.entries({ goat: 15, chicken: 15, turkey: 5, cat: 16 })) {
    near(mean(firsts.map((first) => first === kind)), count / 51, 0.025);
  }
});

test("animals enter just inside an edge, by all four alike", () => {
  const edges = everyone.map((animal) => {
    const { x, y, radius } = animal;
    assert.ok(inside(animal, PASTURE, radius));
    const gaps = [x, y, PASTURE.width - x, PASTURE.height - y];
    return gaps.findIndex((gap) => Math.abs(gap - radius) < 1e-6);
  });
  assert.ok(!edges.includes(-1));
  for (const edge of [0, 1, 2, 3]) near(mean(edges.map((each) => each === edge)), 0.25, 0.04);
});

test("a freed slot is refilled after 0.3 to 0.9 s", () => {
  const waits = SEEDS.map((seed) => {
    const round = quiet(seed);
    press(round, herdOf(round)[0]);
    runUntil(round, () => round.animals.length === 12);
    return round.elapsed;
  });
  spans(waits, 0.3, 0.9, FRAME);
});

test("slots freed together wait side by side, each for its own time", () => {
  const round = quiet();
  for (const animal of herdOf(round)) press(round, animal);
  const cats = round.animals.length;
  advance(round, 0.6);
  assert.ok(round.animals.length > cats && round.animals.length < 12);
  advance(round, 0.3);
  assert.equal(round.animals.length, 12);
});

test("goats run from 0.6 to 1.6 times the size, with a target never under 48 px", () => {
  spans(
    ofKind("goat").map(({ scale }) => scale),
    0.6,
    1.6,
  );
  for (const { scale, radius } of ofKind("goat")) near(2 * radius, Math.max(48, 56 * scale));
});

test("a third of the goats are plain, and the rest wear every tint", () => {
  const filters = ofKind("goat").map(({ filter }) => filter);
  near(mean(filters.map((filter) => filter === "none")), 1 / 3, 0.05);
  assert.deepEqual(new Set(filters), new Set(spec.look.goatFilters));
});

test("the others are 56 px across, and only the Royal Palms are filtered", () => {
  for (const kind of ["chicken", "turkey", "cat"]) {
    const filter = kind === "turkey" ? "grayscale(1) contrast(1.3) brightness(1.22)" : "none";
    const looks = ofKind(kind).map((each) => `${each.radius * 2} ${each.scale} ${each.filter}`);
    assert.deepEqual(new Set(looks), new Set([`56 1 ${filter}`]));
  }
});
