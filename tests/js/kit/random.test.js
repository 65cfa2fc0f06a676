import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { randomIndex, randomSample, randomUnit, seededRandom } from "../../../static/kit/random.js";
import { todaysSeed } from "../../../static/kit/seeds.js";

const draw = (random, count) => Array.from({ length: count }, () => randomIndex(random, 1000));

test("a seed gives the same numbers in every release, so shared links keep their meaning", () => {
  assert.deepEqual(draw(seededRandom("2026-12-25", "herd"), 4), [460, 379, 888, 921]);
});

test("streams of one seed differ", () => {
  assert.notDeepEqual(draw(seededRandom("a", "pig"), 8), draw(seededRandom("a", "dog"), 8));
});

test("a generator goes on unchanged after a trip through JSON", () => {
  const random = seededRandom("a");
  randomUnit(random);
  assert.deepEqual(draw(JSON.parse(JSON.stringify(random)), 5), draw(random, 5));
});

test("a sample has distinct items, as many as were asked for or exist", () => {
  const property = fc.property(fc.string(), fc.nat(12), (seed, count) => {
    const sample = randomSample(seededRandom(seed), [..."abcdefghij"], count);
    assert.equal(new Set(sample).size, Math.min(count, 10));
  });
  fc.assert(property, { seed: 1 });
});

test("today's seed is the local date", () => {
  assert.equal(todaysSeed(new Date(2027, 0, 5, 23, 59)), "2027-01-05");
});
