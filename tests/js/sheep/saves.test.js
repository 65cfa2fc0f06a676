import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { beforeEach, test } from "node:test";
import fc from "fast-check";
import { gameFor, openingGame } from "../../../static/sheep/opening.js";
import { markBestSeen, redoMove, tallyGame, undoMove } from "../../../static/sheep/rules/game.js";
import { openSave, saveOf } from "../../../static/sheep/rules/saves.js";
import {
  readRecord,
  recentGames,
  storeFlockPlayed,
  storeGame,
  storeRecord,
} from "../../../static/sheep/storage.js";
import { anyGame, gameOf, played, setupOf, spec } from "./helpers.js";

// Node 18 lacks the global.
globalThis.crypto ??= webcrypto;

// Version 1, as it was written. Every later release must open these.
const FROZEN = {
  "sheep-games":
    '[{"version":1,"link":"mode=wolf&seed=b1","rolls":"54614461","moves":["1,2,7","1,2,3","1,4,4","1,1,4","2,0,5","1,0,7","0,5,5","0,4,7"],"undone":1,"sawBest":false,"practice":false},{"version":1,"link":"mode=classic&sheep=a1&rolls=table","rolls":"3125","moves":["pass","0,0,0","0,0,0"],"undone":0,"sawBest":true,"practice":true}]',
  "sheep-records": '[{"version":1,"link":"mode=wolf","score":28}]',
};
// With the fields that came later: a second go, a date, a printed board and the flocks played.
const FROZEN_LATER = {
  "sheep-games":
    '[{"version":1,"link":"mode=classic&seed=b3","rolls":"15","moves":["pass"],"undone":0,"sawBest":false,"practice":false,"secondGo":true,"playedAt":1798200000000},{"version":1,"link":"mode=wolf&seed=b3","rolls":"","moves":[],"undone":0,"sawBest":false,"practice":false,"playedAt":1798100000000,"handedOut":true}]',
  "sheep-records":
    '[{"version":1,"link":"mode=classic&go=2","score":12},{"version":1,"link":"mode=classic","score":9}]',
  "sheep-flocks": '[{"version":1,"link":"mode=classic&size=3x3&sheep=b2,c3&bushes=a2n&rolls=12"}]',
};
const [SAMPLE] = JSON.parse(FROZEN["sheep-games"]);

const storedGames = () => recentGames(spec).map(({ game }) => game);

let items;
globalThis.localStorage = {
  getItem: (key) => items[key] ?? null,
  setItem: (key, text) => {
    items[key] = text;
  },
};
beforeEach(() => {
  items = {};
});

test("version 1 opens, with the board and dice that its seed gave then", () => {
  items = { ...FROZEN };
  const [wolf, table] = storedGames();
  assert.deepEqual(wolf.setup.board.sheep, [10, 15, 25, 32, 35, 42, 43, 44, 45, 46, 50, 51, 53]);
  assert.deepEqual(wolf.setup.board.bushes, [0, 1, 16, 27, 50, 51, 96, 105]);
  assert.equal(tallyGame(spec, redoMove(wolf)).score, 32);
  assert.deepEqual(
    [tallyGame(spec, table).score, table.rolls, table.practice],
    [1, [3, 1, 2, 5], true],
  );
  assert.equal(readRecord(wolf.setup), 28);
});

test("any game comes back from its save", () => {
  fc.assert(
    fc.property(anyGame, fc.nat(3), fc.boolean(), (whole, undos, looked) => {
      const game = Array(undos)
        .fill()
        .reduce(undoMove, looked ? markBestSeen(spec, whole) : whole);
      assert.deepEqual(openSave(spec, JSON.parse(JSON.stringify(saveOf(game)))), game);
    }),
  );
});

for (const damage of [
  { version: 2 },
  { link: "size=99" },
  { rolls: "11111111" },
  { moves: ["0,9,9"] },
  { moves: ["x"] },
  { moves: [null] },
]) {
  test(`a save with ${JSON.stringify(damage)} is not opened`, () => {
    assert.equal(openSave(spec, { ...SAMPLE, ...damage }), null);
  });
}

test("whatever storage holds, there is a game to play and it can be stored", () => {
  const field = fc.constantFrom(
    ...Object.keys(SAMPLE),
    "score",
    "secondGo",
    "playedAt",
    "handedOut",
  );
  const damaged = fc
    .tuple(field, fc.jsonValue())
    .map(([key, value]) => JSON.stringify([{ ...SAMPLE, [key]: value }]));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), damaged), (text) => {
      items = { "sheep-games": text, "sheep-records": text };
      const { game } = openingGame(spec, "");
      storeGame(game);
      storeRecord(game.setup, 5);
      assert.deepEqual(storedGames()[0], game);
      assert.ok(readRecord(game.setup) >= 5);
    }),
  );
});

test("games that were only dealt never push out a played or typed one", () => {
  const kept = [played(gameOf("seed=a"), [null]), gameOf("sheep=a1&rolls=table")];
  for (const game of kept) storeGame(game);
  for (let seed = 0; seed < 30; seed++) storeGame(gameOf(`seed=${seed}`));
  assert.deepEqual(storedGames().slice(1), [...kept].reverse());
  assert.deepEqual(openingGame(spec, "?SEED=A").game, kept[0]);
});

test("a best score only rises, and belongs to its settings whatever the seed", () => {
  const offers = [7, 5, 7, 8].map((score, seed) => storeRecord(setupOf(`seed=${seed}`), score));
  assert.deepEqual(offers, [true, false, false, true]);
  const records = ["seed=z", "mode=wolf", "rounds=32", "rolls=table"].map((query) =>
    readRecord(setupOf(query)),
  );
  assert.deepEqual(records, [8, null, null, null]);
});

test("a save from before second goes and dates is a first go, and gains no date unplayed", () => {
  items = { ...FROZEN };
  storeGame(storedGames()[0]);
  const marks = recentGames(spec).map(({ game, date }) => [game.secondGo, date]);
  assert.deepEqual(marks, [
    [false, null],
    [false, null],
  ]);
});

test("a second go, its record, a printed board and the flocks played open as they were written", () => {
  items = { ...FROZEN_LATER };
  storeGame(gameOf("seed=dealt"));
  const [, second, printed] = recentGames(spec);
  assert.deepEqual(
    [second.game.secondGo, second.date.toISOString()],
    [true, "2026-12-25T12:00:00.000Z"],
  );
  assert.equal(printed.game.setup.link.seed, "b3");
  assert.deepEqual([readRecord(second.game.setup), readRecord(second.game.setup, true)], [9, 12]);
  assert.equal(
    gameFor(spec, { size: "3x3", sheep: "c3,b2", bushes: "a1s", rolls: "12" }).secondGo,
    true,
  );
});

test("a flock is a second go after its save is gone, but not with other dice", () => {
  storeFlockPlayed(spec, gameOf("seed=a"));
  const deals = [
    { seed: "a" },
    { seed: "b" },
    { seed: "a", rolls: "123" },
    { seed: "a", rolls: "table" },
  ];
  assert.deepEqual(
    deals.map((fields) => gameFor(spec, fields).secondGo),
    [true, false, false, false],
  );
});
