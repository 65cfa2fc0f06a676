import assert from "node:assert/strict";
import { test } from "node:test";
import { begin, catsOf, FRAME, ofType, penHerd, quiet, run, SEEDS, spans } from "./helpers.js";

const idleRounds = SEEDS.slice(0, 60).map((seed) => {
  const round = begin(seed);
  return { round, assists: ofType("penned", run(round, 61)) };
});

test("a dog pens one animal every 9 to 15 seconds", () => {
  spans(
    idleRounds.map(({ assists }) => assists[0].at),
    9,
    15,
    FRAME,
  );
  const gaps = idleRounds.flatMap(({ assists }) =>
    assists.slice(1).map(({ at }, index) => at - assists[index].at),
  );
  spans(gaps, 9, 15, FRAME);
});

test("the dogs take turns, and it comes back to Freya", () => {
  const { assists } = idleRounds.find(({ assists }) => assists.length === 5);
  assert.deepEqual(
    assists.map(({ dog }) => dog),
    ["Freya", "Bunny", "Loki", "Poppi", "Freya"],
  );
});

test("dogs take only the herd, and the points are the player's", () => {
  const points = { goat: 10, chicken: 5, turkey: 15 };
  for (const { round, assists } of idleRounds) {
    assert.equal(
      round.score,
      assists.reduce((sum, { sprite }) => sum + points[sprite.kind], 0),
    );
  }
});

test("with nothing loose the timer rearms and the same dog is next", () => {
  const round = quiet("clover", "dog");
  const { animals } = round;
  round.animals = catsOf(round);
  round.timers.dog = 1;
  assert.deepEqual(run(round, 2), []);
  round.animals = animals;
  const [assist] = run(round, 15);
  assert.equal(assist.dog, "Freya");
  assert.ok(assist.at >= 10);
});

test("when a dog pens the 35th, the bonus lands once and is the last word", () => {
  const round = quiet();
  run(round, 10, { player: penHerd(1) });
  round.timers.dog = 1;
  const log = run(round, 45);
  assert.deepEqual(
    log.map(({ type, dog }) => dog ?? type),
    ["Freya", "cleared"],
  );
  assert.equal(round.score, 400);
});
