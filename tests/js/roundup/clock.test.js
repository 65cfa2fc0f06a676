import assert from "node:assert/strict";
import { test } from "node:test";
import { advance } from "../../../static/roundup/rules/round.js";
import { isOver } from "../../../static/roundup/rules/state.js";
import { begin, herdOf, near, ofType, press, run, withAnimals } from "./helpers.js";

test("a round starts at 60 seconds with nothing scored", () => {
  const { timeLeft, score, tally, visitors } = begin();
  assert.deepEqual([timeLeft, score], [60, 0]);
  assert.deepEqual(tally, { goat: 0, chicken: 0, turkey: 0, pig: 0, macaw: 0, cat: 0 });
  assert.deepEqual(visitors, { pig: null, macaw: null });
});

for (const frame of [1 / 144, 1 / 60, 0.25, 7]) {
  test(`a round ends once, at 60 seconds, with frames of ${frame.toFixed(3)} s`, () => {
    const round = begin();
    const endings = ofType("ended", run(round, 70, { frame }));
    assert.equal(endings.length, 1);
    near(endings[0].at, 60);
    assert.equal(round.timeLeft, 0);
  });
}

test("timers follow real time at four frames a second", () => {
  const log = run(begin(), 20, { frame: 0.25 });
  assert.equal(ofType("arrived", log)[0].at, 8);
  const firstDog = (happenings) => ofType("penned", happenings)[0].at;
  near(firstDog(log), firstDog(run(begin(), 20)), 0.25);
});

test("a cat costs two seconds, scores nothing and stays", () => {
  const [round, cat] = withAnimals("cat");
  assert.deepEqual(press(round, cat), [{ type: "bothered", sprite: cat }]);
  assert.deepEqual([round.timeLeft, round.score, round.tally.cat], [58, 0, 1]);
  assert.deepEqual(round.animals, [cat]);
  assert.deepEqual(round.timers.spawns, []);
});

for (const played of [58, 59.5]) {
  test(`a cat at ${played} s ends the round with the clock at zero`, () => {
    const [round, cat] = withAnimals("cat");
    advance(round, played);
    assert.equal(press(round, cat).at(-1).type, "ended");
    assert.equal(round.timeLeft, 0);
  });
}

test("a tap before the last frame counts", () => {
  const [round, goat] = withAnimals("goat");
  advance(round, 59.999);
  press(round, goat);
  advance(round, 1);
  assert.deepEqual([isOver(round), round.score], [true, 10]);
});

test("nothing changes once the round is over", () => {
  const round = begin();
  run(round, 61);
  const before = structuredClone(round);
  assert.ok(herdOf(round).length > 0);
  assert.deepEqual(
    round.animals.flatMap((animal) => press(round, animal)),
    [],
  );
  assert.deepEqual(advance(round, 1), []);
  assert.deepEqual(round, before);
});
