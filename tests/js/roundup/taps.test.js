import assert from "node:assert/strict";
import { test } from "node:test";
import { tap } from "../../../static/roundup/rules/round.js";
import { admitVisitor } from "../../../static/roundup/rules/visitors.js";
import { begin, near, ofType, penHerd, press, quiet, run, withAnimals } from "./helpers.js";

const point = { x: 150, y: 150 };

for (const [kind, points] of Object.entries({ goat: 10, chicken: 5, turkey: 15 })) {
  test(`a ${kind} is penned by one tap, once, for ${points}`, () => {
    const [round, animal] = withAnimals(kind);
    press(round, animal);
    assert.deepEqual(press(round, animal), []);
    assert.deepEqual([round.score, round.tally[kind], round.animals], [points, 1, []]);
  });
}

test("the whole herd is worth 400, with the bonus landing once on the 35th", () => {
  const round = quiet();
  const log = run(round, 61, { player: penHerd() });
  assert.deepEqual(
    log.map(({ type }) => type),
    [...Array(35).fill("penned"), "cleared", "ended"],
  );
  assert.equal(round.score, 400);
  assert.equal(round.clearedAt, log[34].at);
  near(log.at(-1).at, 60);
});

test("34 of 35 earns no bonus", () => {
  const round = quiet();
  assert.deepEqual(ofType("cleared", run(round, 61, { player: penHerd(1) })), []);
  assert.ok(round.score < 300);
});

test("Hamster and Buster keep coming after the herd is cleared", () => {
  const round = begin();
  const log = run(round, 61, { player: penHerd() });
  const later = ofType("arrived", log).filter(({ at }) => at > round.clearedAt);
  assert.deepEqual(new Set(later.map(({ sprite }) => sprite.kind)), new Set(["pig", "macaw"]));
  assert.deepEqual(
    round.animals.map(({ kind }) => kind),
    ["cat", "cat", "cat"],
  );
});

test("in a pile, taps go to the visitors, then the herd, then the cat", () => {
  const [round] = withAnimals("cat", "goat");
  admitVisitor(round, "pig");
  admitVisitor(round, "macaw");
  for (const sprite of [...round.animals, ...Object.values(round.visitors)]) {
    Object.assign(sprite, point);
  }
  const kinds = Array.from({ length: 6 }, () => tap(round, { point })[0].sprite.kind);
  assert.deepEqual(kinds, ["macaw", "pig", "pig", "pig", "goat", "cat"]);
});

test("of two of the herd under the finger, the nearer is penned", () => {
  const [round, goat, chicken] = withAnimals("goat", "chicken");
  Object.assign(goat, { x: 165, y: 150 });
  Object.assign(chicken, { x: 145, y: 150 });
  assert.equal(tap(round, { id: goat.id, point })[0].sprite, chicken);
});

test("a cat counts only inside its circle, wherever the browser snaps the touch", () => {
  const [round, cat] = withAnimals("cat");
  Object.assign(cat, point);
  tap(round, { id: cat.id, point: { x: 171, y: 171 } });
  assert.equal(round.timeLeft, 60);
  tap(round, { id: cat.id, point: { x: 177, y: 150 } });
  assert.equal(round.timeLeft, 58);
});

test("a near miss that the browser snaps onto a goat pens it, and bare grass does nothing", () => {
  const [round, goat] = withAnimals("goat");
  Object.assign(goat, point);
  const beside = { x: 150 + goat.radius + 5, y: 150 };
  assert.deepEqual(tap(round, { point: beside }), []);
  tap(round, { id: goat.id, point: beside });
  assert.equal(round.score, 10);
});
