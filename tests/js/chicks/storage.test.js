import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { spec } from "../../../bench/chicks/spec.js";
import { earlierResults, keepResult } from "../../../static/chicks/results.js";
import { Autosave } from "../../../static/chicks/save/autosave.js";
import { saveText } from "../../../static/chicks/save/save.js";
import { forgetStored } from "../../../static/kit/storage.js";
import { startingFactory } from "./helpers.js";

const [KEY, ASIDE] = ["chicks.save", "chicks.save.unreadable-1"];
const NEWER = '{"format": "chick-sorter", "version": 99}';
const stored = new Map();
let isFull;

Object.defineProperty(globalThis, "localStorage", {
  value: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => (isFull ? assert.fail("full") : stored.set(key, text)),
  },
});

beforeEach(() => {
  isFull = false;
  stored.clear();
  for (const key of [KEY, ASIDE]) forgetStored(key);
});

function opened() {
  const autosave = new Autosave();
  autosave.read(spec);
  return autosave;
}

test("a tab takes up what another has stored, and not what it stored itself", () => {
  const [one, other] = [opened(), opened()];
  one.write(startingFactory("one"));
  assert.deepEqual([one.read(spec), other.read(spec).seed], [undefined, "one"]);
  assert.equal(other.read(spec), undefined);
});

test("an unreadable save is reported and kept for good, and play is saved meanwhile", () => {
  stored.set(KEY, NEWER);
  const autosave = opened();
  assert.match(autosave.refusal, /could not be opened.*newer Chick Sorter/);
  autosave.write(startingFactory("next"));
  const nextVisit = new Autosave();
  assert.equal(nextVisit.read(spec).seed, "next");
  assert.deepEqual([nextVisit.unreadable, nextVisit.refusal, autosave.problem], [NEWER, "", ""]);
});

test("with no room to set it aside, an unreadable save is never written over", () => {
  stored.set(KEY, NEWER);
  isFull = true;
  const autosave = opened();
  autosave.replace(startingFactory());
  isFull = false;
  autosave.write(startingFactory());
  assert.deepEqual([stored.get(KEY), autosave.unreadable], [NEWER, NEWER]);
  assert.match(autosave.problem, /not being saved/);
});

test("a newer release in another tab keeps its save, even from a new game here", () => {
  const [autosave, game] = [opened(), startingFactory()];
  stored.set(KEY, NEWER);
  autosave.read(spec);
  autosave.write(game);
  assert.equal(stored.get(KEY), NEWER);
  autosave.replace(game);
  assert.deepEqual([stored.get(ASIDE), stored.get(KEY)], [NEWER, saveText(game)]);
});

test("full storage is reported until a write succeeds", () => {
  const autosave = opened();
  const problems = [true, false].map((full) => {
    isFull = full;
    autosave.write(startingFactory());
    return autosave.problem;
  });
  assert.match(problems.join("|"), /full or blocked.*\|$/);
});

test("each campaign that was won or lost is kept once, newest first", () => {
  const days = (count) => Array(count).fill({ cash: 5 });
  const lost = { day: 9, phase: "bankrupt", history: days(9) };
  for (const state of [lost, lost, { day: 12, history: days(11) }, { day: 33, history: days(32) }])
    keepResult(Object.assign(startingFactory("a\tb"), state));
  assert.deepEqual(earlierResults(), [
    ["Won with ¥5, and played to day 33", "Relaxed, seed a b"],
    ["Bankrupt on day 9", "Relaxed, seed a b"],
  ]);
});
