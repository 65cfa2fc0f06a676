import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { spec } from "../../../bench/chicks/spec.js";
import { loadGame, saveText } from "../../../static/chicks/save/save.js";
import { SaveError } from "../../../static/chicks/save/shape.js";
import { rentOn } from "../../../static/chicks/sim/day.js";
import { earningsOf } from "../../../static/chicks/sim/ledger.js";
import { statusOf } from "../../../static/chicks/sim/status.js";
import { must, run, the } from "./helpers.js";

/** Never rewrite these files: every later release must open them. */
const [FORMAT_1, FORMAT_2, FORMAT_3] = [1, 2, 3].map((format) =>
  readFileSync(new URL(`format-${format}.save`, import.meta.url), "utf8"),
);

function edited(change, text = FORMAT_1) {
  const file = JSON.parse(text);
  change(file.game, file);
  return JSON.stringify(file);
}

test("a save of format 1 opens in mid-day and plays on", () => {
  const game = loadGame(spec, FORMAT_1);
  assert.deepEqual([game.day, game.tick, game.machines.length, game.lots.size], [23, 80, 15, 5]);
  assert.equal(the(game, "room").worker.target, the(game, "farm").id);
  run(game, 56);
  assert.equal(game.phase, "cards");
  assert.ok(game.ledger.sausages.count > 0);
});

test("a save of format 1 stays on Relaxed, loses no field, and its earnings add up", () => {
  const game = loadGame(spec, FORMAT_1);
  const { version, game: converted } = JSON.parse(saveText(game));
  const added = { mode: "relaxed", contracts: [], totals: {}, edition: 1 };
  assert.deepEqual([version, converted], [3, { ...JSON.parse(FORMAT_1).game, ...added }]);
  run(game, 56);
  const earned = earningsOf(game).reduce((sum, { yen }) => sum + yen, 0);
  assert.equal(spec.startCash + earned, game.cash);
});

test("a save of format 2 opens whole on Standard, and its contracts go on", () => {
  const game = loadGame(spec, FORMAT_2);
  assert.deepEqual(JSON.parse(saveText(game)).game, { ...JSON.parse(FORMAT_2).game, edition: 1 });
  const open = game.contracts.find(({ due }) => due === 18);
  assert.deepEqual([game.mode, game.day, game.tick, open.delivered], ["standard", 18, 300, 164]);
  run(game, 45);
  assert.deepEqual([game.phase, open.filledOn], ["cards", 18]);
});

test("a save of format 3 opens whole, with its trade, and plays on", () => {
  const game = loadGame(spec, FORMAT_3);
  assert.deepEqual(JSON.parse(saveText(game)).game, JSON.parse(FORMAT_3).game);
  must(game, { do: "card", card: "diet" });
  run(game, 60);
  assert.deepEqual([game.edition, game.cards.hatchery, game.phase], [2, 1, "cards"]);
});

test("a campaign of the first edition keeps its rent, through a second save too", () => {
  const game = loadGame(spec, saveText(loadGame(spec, FORMAT_2)));
  game.cards.lease = 0;
  assert.deepEqual([rentOn(game, 30), game.contracts.length], [23_000, 14]);
});

test("a save that an editor has re-saved reads the same", () => {
  const pretty = JSON.stringify(JSON.parse(FORMAT_1), null, "\t").replaceAll("\n", "\r\n");
  assert.equal(
    saveText(loadGame(spec, `\ufeff${pretty}\r\n\r\n`)),
    saveText(loadGame(spec, FORMAT_1)),
  );
});

const REFUSALS = [
  [" \n", /empty/],
  ["<html>", /not a Chick Sorter save/],
  ['{"format": "sheep"}', /not a Chick Sorter save/],
  ["null", /not a Chick Sorter save/],
  [Buffer.from(FORMAT_1, "utf16le").toString(), /not UTF-8/],
  [FORMAT_1.slice(0, 5000), /cut short/],
  [FORMAT_1.padEnd(16_000_001), /limit is 16 MB/],
  [edited((_, file) => Object.assign(file, { version: 4 })), /newer Chick Sorter/],
  [edited((game) => Object.assign(game, { cash: "500" })), /game\.cash should be a whole number/],
  [
    edited((game) => Object.assign(game.machines[4], { type: "constructor" })),
    /machines\[4\]\.type/,
  ],
  [edited((game) => Object.assign(game.machines[4], { trays: [] })), /do not fit its type/],
  [edited((game) => Object.assign(game.belts[0], { cell: 0 })), /lies where it cannot/],
  [edited((game) => game.belts.push(game.belts[0])), /two conveyors share a cell/],
  [edited((game) => Object.assign(game.cards, { hatchery: 1 })), /card that its rules lack/],
  [edited((game) => game.machines.shift()), /starting facility is missing/],
  [edited((game) => Object.assign(game, { mode: "hard" }), FORMAT_2), /game\.mode/],
  [
    edited((game) => Object.assign(game.contracts[2], { delivered: 25 }), FORMAT_2),
    /progress does not fit its terms/,
  ],
];
for (const [index, [text, reason]] of REFUSALS.entries()) {
  test(`bad save ${index + 1} is refused: ${reason.source}`, () => {
    assert.throws(
      () => loadGame(spec, text),
      (error) => error instanceof SaveError && reason.test(error.message),
    );
  });
}

test("with any one value changed, a save is refused clearly or is safe to play", () => {
  const values = [
    ...FORMAT_1.matchAll(/(?<=[:,[])(-?[\d.]+|"\w+"|true|false|null|\[\])(?=[,\]}])/g),
  ];
  const wrong = fc.constantFrom(
    "0",
    "1",
    "3",
    "-1",
    "999",
    "1e99",
    "0.5",
    "null",
    "[]",
    "{}",
    '"farm"',
    '"build"',
  );
  const property = fc.property(fc.constantFrom(...values), wrong, ({ index, 0: old }, value) => {
    let game;
    try {
      game = loadGame(spec, FORMAT_1.slice(0, index) + value + FORMAT_1.slice(index + old.length));
    } catch (error) {
      return error instanceof SaveError;
    }
    run(game, 3);
    return (
      Number.isFinite(game.cash) && game.machines.every((machine) => statusOf(game, machine).text)
    );
  });
  fc.assert(property, { seed: 29, numRuns: 150 });
});
