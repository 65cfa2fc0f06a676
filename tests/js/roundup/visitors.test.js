import assert from "node:assert/strict";
import { test } from "node:test";
import { advance } from "../../../static/roundup/rules/round.js";
import { admitVisitor } from "../../../static/roundup/rules/visitors.js";
import {
  FRAME,
  mean,
  near,
  ofType,
  PASTURE,
  press,
  quiet,
  run,
  runUntil,
  SEEDS,
  spans,
} from "./helpers.js";

/** One untapped visit at `score`, and the wait for the next. */
function watch(kind, seed, score) {
  const round = quiet(seed, kind);
  Object.assign(round, { animals: [], score });
  const visitor = runUntil(round, () => round.visitors[kind]);
  const [entrance, arrived] = [{ ...visitor }, round.elapsed];
  runUntil(round, () => !round.visitors[kind]);
  const left = round.elapsed;
  runUntil(round, () => round.visitors[kind]);
  assert.deepEqual([round.score, round.tally[kind]], [score, 0]);
  return { entrance, exit: visitor, arrived, crossing: left - arrived, gap: round.elapsed - left };
}

const TIMINGS = {
  pig: { arrived: [8, 8], crossing: [9, 10], gap: [12, 18] },
  macaw: { arrived: [10, 18], crossing: [3, 3], gap: [20, 28] },
};

for (const [kind, timings] of Object.entries(TIMINGS)) {
  const visits = SEEDS.map((seed, index) => watch(kind, seed, index % 2 ? 0 : 700));

  test(`the ${kind} keeps its timetable at any score`, () => {
    for (const [name, [low, high]] of Object.entries(timings)) {
      spans(
        visits.map((visit) => visit[name]),
        low,
        high,
        FRAME,
      );
    }
  });

  test(`the ${kind} crosses level, from either edge to the other`, () => {
    for (const { entrance, exit } of visits) {
      assert.equal(exit.y, entrance.y);
      assert.deepEqual(new Set([entrance.x, exit.x]), new Set([28, PASTURE.width - 28]));
    }
    near(mean(visits.map(({ entrance }) => entrance.x === 28)), 0.5, 0.1);
  });

  test(`the ${kind} crosses ${kind === "pig" ? "at any height" : "along the top"}`, () => {
    const lowest = kind === "pig" ? PASTURE.height - 28 : 56;
    spans(
      visits.map(({ entrance }) => entrance.y),
      28,
      lowest,
    );
  });

  test(`there is only one ${kind}, over and above the twelve`, () => {
    const round = quiet();
    const [{ sprite }] = admitVisitor(round, kind);
    assert.deepEqual(admitVisitor(round, kind), []);
    assert.equal(round.visitors[kind], sprite);
    assert.equal(round.animals.length, 12);
  });
}

test("Hamster takes three taps, is worth 50, and comes back needing three again", () => {
  const round = quiet("clover", "pig");
  for (const visit of [0, 1]) {
    const pig = runUntil(round, () => round.visitors.pig);
    assert.deepEqual([press(round, pig)[0].tapsLeft, press(round, pig)[0].tapsLeft], [2, 1]);
    assert.equal(round.score, 50 * visit);
    assert.equal(press(round, pig)[0].type, "penned");
    assert.deepEqual([round.score, round.visitors.pig], [50 * visit + 50, null]);
    assert.deepEqual(round.timers.spawns, []);
  }
});

test("Buster is worth 25 and leaves unpenned", () => {
  const round = quiet("clover", "macaw");
  const happenings = press(
    round,
    runUntil(round, () => round.visitors.macaw),
  );
  assert.deepEqual(
    happenings.map(({ type }) => type),
    ["squawked"],
  );
  assert.deepEqual([round.score, round.visitors.macaw], [25, null]);
  assert.deepEqual(ofType("arrived", run(round, 19.9)), []);
});

test("Buster alternates hello and buster, and one time in six says shut up instead", () => {
  const round = quiet();
  const rude = Array.from({ length: 3000 }, (_, turn) => {
    const [{ words }] = press(round, admitVisitor(round, "macaw")[0].sprite);
    assert.ok([turn % 2 ? "buster" : "hello", "shut up"].includes(words));
    return words === "shut up";
  });
  near(mean(rude), 1 / 6, 0.015);
});

test("a stalled frame does not carry Buster across unseen", () => {
  const round = quiet();
  const [{ sprite }] = admitVisitor(round, "macaw");
  advance(round, 5);
  near(sprite.progress, 0.05 / 3);
});
