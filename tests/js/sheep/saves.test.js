import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { forgetStored } from "../../../static/kit/storage.js";
import { gameFor } from "../../../static/sheep/opening.js";
import { markBestSeen, redoMove, tallyGame, undoMove } from "../../../static/sheep/rules/game.js";
import { openSave, saveOf } from "../../../static/sheep/rules/saves.js";
import { Store } from "../../../static/sheep/storage.js";
import { anyGame, gameOf, played, setupOf, spec } from "./helpers.js";
import { newProfile, Tab } from "./tab.js";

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

function storeWith(items) {
  newProfile(items);
  return new Store(spec);
}

const gamesIn = (store) => store.recentGames().map(({ game }) => game);

test("version 1 opens, with the board and dice that its seed gave then", () => {
  const store = storeWith(FROZEN);
  const [wolf, table] = gamesIn(store);
  assert.deepEqual(wolf.setup.board.sheep, [10, 15, 25, 32, 35, 42, 43, 44, 45, 46, 50, 51, 53]);
  assert.deepEqual(wolf.setup.board.bushes, [0, 1, 16, 27, 50, 51, 96, 105]);
  assert.equal(tallyGame(spec, redoMove(wolf)).score, 32);
  assert.deepEqual(
    [tallyGame(spec, table).score, table.rolls, table.practice],
    [1, [3, 1, 2, 5], true],
  );
  assert.equal(store.bestScore(wolf.setup), 28);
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
  { moves: [], rolls: "54614462" },
  { hint: ["0,9,9"] },
  { attempt: "2" },
]) {
  test(`a save with ${JSON.stringify(damage)} is not opened`, () => {
    assert.equal(openSave(spec, { ...SAMPLE, ...damage }), null);
  });
}

test("a save with dice seen beyond its moves opens, though an earlier release refused it", () => {
  const save = { ...SAMPLE, moves: SAMPLE.moves.slice(0, 2), undone: 0 };
  const [game] = gamesIn(storeWith({ "sheep-games": JSON.stringify([save]) }));
  assert.deepEqual(saveOf(game), save);
});

test("whatever storage holds, there is a game to play, and what cannot be read is kept", () => {
  const later = ["score", "secondGo", "playedAt", "handedOut", "attempt", "hint", "challenge"];
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(SAMPLE), ...later), fc.jsonValue())
    .map(([key, value]) => JSON.stringify([{ ...SAMPLE, [key]: value }]));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), damaged), (text) => {
      const items = newProfile({ "sheep-games": text, "sheep-records": text });
      const tab = new Tab("sheep=a1&rolls=1").does("next pass");
      const kept = tab.store.damagedKeys.map((key) => items[key]);
      assert.ok(kept.every((copy) => copy === text));
      const sampleOpens = tab.recent.length === 2;
      assert.ok(sampleOpens || text === "[]" || items["sheep-games.unreadable-1"] === text);
      assert.deepEqual([tab.reload().play.isOver, tab.play.record], [true, 0]);
      assert.deepEqual(tab.store.damagedKeys, []);
    }),
  );
});

test("the games beside a damaged one open, and with no room for a copy nothing is written", () => {
  const text = JSON.stringify([{ ...SAMPLE, version: 2 }, SAMPLE]);
  const items = newProfile({ "sheep-games": text });
  const { setItem } = localStorage;
  localStorage.setItem = (key, value) => {
    if (!(key in items)) throw new Error("full");
    setItem(key, value);
  };
  const tab = new Tab().does("redo");
  assert.deepEqual([tab.play.unsaved, tab.store.damagedKeys], [true, ["sheep-games"]]);
  assert.deepEqual([tab.game.moves.length, items["sheep-games"]], [8, text]);
  // The kit holds refused texts in memory until they are written, and later tests share it.
  localStorage.setItem = setItem;
  for (const key of ["sheep-games.unreadable-1", "sheep-records", "sheep-flocks"])
    forgetStored(key);
});

test("games that were only dealt never push out a played, typed or printed one", () => {
  const store = storeWith({});
  const kept = [played(gameOf("seed=a"), [null]), gameOf("sheep=a1&rolls=table"), gameOf("seed=p")];
  for (const game of kept) store.saveGame(game, game === kept[2]);
  store.saveGame(kept[2]);
  for (let seed = 0; seed < 40; seed++) store.saveGame(gameOf(`seed=${seed}`));
  assert.deepEqual(gamesIn(store).slice(1), [...kept].reverse());
  assert.deepEqual(new Tab("SEED=A").game, kept[0]);
});

test("a best score only rises, and belongs to its settings whatever the seed", () => {
  const store = storeWith({});
  const game = (seed, moves) =>
    played(gameOf(`size=1x2&sheep=2&bushes=0&rolls=12&seed=${seed}`), moves);
  const [pen, none] = [
    [
      { turn: 1, x: 0, y: 0 },
      { turn: 1, x: 1, y: 0 },
    ],
    [null, null],
  ];
  const news = [none, pen, none, pen].map((moves, seed) => store.saveScore(game(seed, moves)));
  assert.deepEqual(news, [false, true, false, false]);
  assert.deepEqual([store.bestScore(game("z", []).setup), store.bestScore(setupOf(""))], [1, null]);
});

test("a save from before second goes and dates is a first go, and gains no date unplayed", () => {
  const store = storeWith(FROZEN);
  store.saveGame(gamesIn(store)[0]);
  for (const { game, date } of store.recentGames())
    assert.deepEqual([game.secondGo, date], [false, null]);
});

test("a second go, its record, a printed board and the flocks played open as they were written", () => {
  const store = storeWith(FROZEN_LATER);
  store.saveGame(gameOf("seed=dealt"));
  const [, { game, date }, printed] = store.recentGames();
  assert.deepEqual([game.secondGo, date.toISOString()], [true, "2026-12-25T12:00:00.000Z"]);
  assert.equal(printed.game.setup.link.seed, "b3");
  assert.deepEqual([store.bestScore(game.setup), store.bestScore(game.setup, true)], [9, 12]);
  const fields = { size: "3x3", sheep: "c3,b2", bushes: "a1s", rolls: "12" };
  assert.equal(gameFor(store, fields).secondGo, true);
});

test("when Recent games is full, a game in progress is the last to go", () => {
  const store = storeWith({});
  const save = (seed, moves) =>
    store.saveGame(played(gameOf(`rolls=12&seed=${seed}`), moves), true);
  const seeds = () => gamesIn(store).map(({ setup }) => setup.link.seed);
  save("begun", [null]);
  save("printed", []);
  save("finished", [null, null]);
  for (let seed = 0; seed < 27; seed++) save(seed, [null]);
  const oldest = [27, 28, 29].map((seed) => {
    save(seed, [null]);
    assert.deepEqual([seeds().length, seeds()[0]], [30, `${seed}`]);
    return seeds().slice(-3);
  });
  assert.deepEqual(oldest, [
    ["0", "finished", "begun"],
    ["1", "0", "begun"],
    ["2", "1", "0"],
  ]);
});

test("a game just finished is not pushed out by thirty that were left long ago", () => {
  const store = storeWith({});
  for (let seed = 0; seed < 30; seed++) store.saveGame(played(gameOf(`seed=${seed}`), [null]));
  store.saveGame(played(gameOf("rolls=12&seed=finished"), [null, null]));
  store.saveGame(gameOf("seed=next"));
  assert.equal(gamesIn(store)[1].setup.link.seed, "finished");
});
