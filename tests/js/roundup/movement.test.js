import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { distance } from "../../../static/roundup/rules/movement.js";
import { advance, resizePasture, tap } from "../../../static/roundup/rules/round.js";
import { spritesOf } from "../../../static/roundup/rules/state.js";
import {
  begin,
  inside,
  near,
  PASTURE,
  quiet,
  run,
  SEEDS,
  spans,
  spec,
  withAnimals,
} from "./helpers.js";

/** An animal alone, far from its waypoint, that never darts by chance. */
function walker(kind) {
  const [round, animal] = withAnimals(kind);
  round.spec = { ...spec, movement: { ...spec.movement, dartsPerSecond: 0 } };
  Object.assign(animal, { x: 50, y: 50, waypoint: { x: 230, y: 290 } });
  return [round, animal];
}

function stride(round, animal, seconds) {
  const from = { ...animal };
  advance(round, seconds);
  return distance(from, animal);
}

for (const [kind, speed] of Object.entries({ goat: 55, chicken: 74, turkey: 46, cat: 62 })) {
  test(`a ${kind} goes straight for its waypoint at ${speed} px/s`, () => {
    const [round, animal] = walker(kind);
    run(round, 1);
    near(animal.x, 50 + 0.6 * speed);
    near(animal.y, 50 + 0.8 * speed);
  });
}

for (const [score, factor] of [
  [175, 1.5],
  [350, 2],
  [525, 2.5],
  [560, 2.6],
  [725, 2.6],
]) {
  test(`at ${score} points the pace is ${factor} times`, () => {
    const [round, goat] = walker("goat");
    round.score = score;
    near(stride(round, goat, 0.02), 55 * factor * 0.02);
  });
}

test("a stalled frame moves an animal 50 ms and the clock all of it", () => {
  const [round, goat] = walker("goat");
  near(stride(round, goat, 3), 55 * 0.05);
  assert.equal(round.timeLeft, 57);
});

test("an animal lands on its waypoint, never past it, and picks another", () => {
  const [round, goat] = walker("goat");
  goat.waypoint = { x: 51, y: 50 };
  advance(round, 0.05);
  assert.deepEqual([goat.x, goat.y], [51, 50]);
  assert.ok(distance(goat, goat.waypoint) > 0);
});

test("a dart is 2.4 times as fast until it runs out", () => {
  const [round, goat] = walker("goat");
  goat.dartLeft = 0.02;
  near(stride(round, goat, 0.02), 55 * 2.4 * 0.02);
  near(stride(round, goat, 0.02), 55 * 0.02);
});

for (const frame of [1 / 120, 1 / 30]) {
  test(`darts of 0.35 to 0.7 s come 0.2 times a second at ${1 / frame} frames a second`, () => {
    const lengths = [];
    let calmSeconds = 0;
    for (const seed of SEEDS.slice(0, 10)) {
      const round = quiet(seed);
      while (round.timeLeft > 1) {
        const calm = round.animals.filter(({ dartLeft }) => dartLeft === 0);
        advance(round, frame);
        calmSeconds += calm.length * frame;
        for (const { dartLeft } of calm) if (dartLeft > 0) lengths.push(dartLeft + frame);
      }
    }
    near(lengths.length / calmSeconds, 0.2, 0.02);
    spans(lengths, 0.35, 0.7);
  });
}

test("a tapped cat darts away from the finger, even from a corner or a dead-centre tap", () => {
  const offset = fc.integer({ min: -19, max: 19 });
  const place = fc.record({
    x: fc.integer({ min: 28, max: 316 }),
    y: fc.integer({ min: 28, max: 356 }),
  });
  const property = fc.property(place, offset, offset, (at, right, down) => {
    const [round, cat] = walker("cat");
    Object.assign(cat, at);
    const point = { x: at.x + right, y: at.y + down };
    tap(round, { point });
    assert.ok(cat.dartLeft >= 0.35);
    assert.ok(inside(cat.waypoint, PASTURE, 30));
    assert.ok(distance(point, cat.waypoint) > distance(point, cat) + 20);
  });
  fc.assert(property, { seed: 1, numRuns: 1000, examples: [[{ x: 28, y: 28 }, 0, 0]] });
});

test("after a rotation, or a spell at no size, every sprite and waypoint is in the field", () => {
  for (const seed of SEEDS.slice(0, 20)) {
    const round = begin(seed);
    run(round, 12);
    for (const pasture of [{ width: 460, height: 180 }, PASTURE]) {
      resizePasture(round, pasture);
      for (const { radius, waypoint, ...place } of spritesOf(round)) {
        assert.ok(inside(place, pasture, radius));
        if (waypoint) assert.ok(inside(waypoint, pasture, Math.max(30, radius)));
      }
      resizePasture(round, { width: 0, height: 0 });
    }
  }
});
