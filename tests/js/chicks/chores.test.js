import assert from "node:assert/strict";
import { test } from "node:test";
import { scannersToSwap, straysOf } from "../../../static/chicks/commands/chores.js";
import { choreActions } from "../../../static/chicks/editor/chore-actions.js";
import { Editor } from "../../../static/chicks/editor/editor.js";
import { makeItem } from "../../../static/chicks/sim/belts.js";
import { cellAt, EAST, SOUTH } from "../../../static/chicks/sim/grid.js";
import { machinesOf } from "../../../static/chicks/sim/machines.js";
import { beltAt, drop, kindsAt, lay, must, put, startingFactory, the } from "./helpers.js";

const labelsOf = (editor) => choreActions(editor).map(({ label }) => label);
const picksOf = (game) => machinesOf(game, "manual").map(({ kind }) => kind);

function press(editor, label) {
  choreActions(editor)
    .find((action) => action.label === label)
    .run();
}

test("a morning with nothing amiss has no chores", () => {
  const editor = new Editor(startingFactory());
  drop(editor.game, 15, 16, "female");
  the(editor.game, "farm").wear = 20;
  assert.deepEqual(labelsOf(editor), []);
});

test("one press swaps the scanners of the line that ships the wrong chick, and no others", () => {
  const editor = new Editor(Object.assign(startingFactory(), { day: 5 }));
  put(editor.game, "manual", 1, 1);
  press(editor, "Swap scanners");
  assert.deepEqual([picksOf(editor.game), labelsOf(editor)], [["male", "female", "female"], []]);
  editor.game.day = 6;
  press(editor, "Swap scanners");
  assert.deepEqual(picksOf(editor.game), ["female", "male", "female"]);
});

test("a line that ships what its scanner does not pick is swapped too", () => {
  const game = startingFactory();
  const first = the(game, "manual");
  must(game, { do: "sort", id: first.id, kind: "male", swapped: true });
  assert.deepEqual(scannersToSwap(game), []);
  assert.ok(scannersToSwap({ ...game, day: 5 }).includes(first));
});

test("one press clears what is heading for a fine or a jam, and leaves the rest", () => {
  const editor = new Editor(startingFactory());
  const { game } = editor;
  put(game, "coal", 3, 2);
  lay(game, [0, 2, 2, 2]);
  const strays = [
    [12, 13, "male"],
    [15, 18, "meat"],
    [7, 18, "poop"],
    [1, 2, "mochi"],
  ];
  const keepers = [
    [15, 15, "female"],
    [15, 16, "sausage"],
    [4, 18, "poop"],
    [0, 2, "coal"],
  ];
  for (const item of [...strays, ...keepers]) drop(game, ...item);
  the(game, "manual").trays[0].push(makeItem(game, "male"));
  press(editor, "Clear belts");
  assert.match(editor.message.text, /^Cleared 5 items/);
  assert.deepEqual([the(game, "manual").trays[0], game.tally.gone], [[], 5]);
  for (const [x, y] of strays) assert.deepEqual(kindsAt(game, x, y), []);
  for (const [x, y, kind] of keepers) assert.deepEqual(kindsAt(game, x, y), [kind]);
  editor.undo();
  assert.deepEqual(beltAt(editor.game, 12, 13).items.length, 1);
});

test("an item that a fixed branch keeps from the Truck is no stray", () => {
  const game = startingFactory();
  lay(game, [13, 13, 13, 17]);
  drop(game, 12, 13, "male");
  const counts = [SOUTH, EAST].map((exit) => {
    must(game, { do: "branch", cell: cellAt(13, 13), mode: "fixed", exit });
    return straysOf(game).length;
  });
  assert.deepEqual(counts, [0, 1]);
});

test("one press repairs the broken and the worn, or says that it costs too much", () => {
  const editor = new Editor(Object.assign(startingFactory(), { cash: 119 }));
  const machines = machinesOf(editor.game, "farm", "manual");
  Object.assign(machines[0], { wear: 400, brokeOn: 1 });
  machines[1].wear = 300;
  editor.game.belts.delete(cellAt(15, 16));
  machines[2].wear = 10;
  press(editor, "Repair all ¥120");
  assert.equal(editor.message.text, "That costs ¥120 and you have ¥119.");
  editor.game.cash = 120;
  press(editor, "Repair all ¥120");
  assert.deepEqual(
    machines.map(({ wear, brokeOn }) => wear + brokeOn),
    [0, 0, 10],
  );
  assert.deepEqual([editor.game.cash, editor.game.ledger.repairs.yen], [0, -120]);
});

test("an automatic day is finished over a few frames, and the next is watched again", () => {
  const editor = new Editor(startingFactory());
  const { game } = editor;
  for (const { id } of machinesOf(game, "manual")) must(game, { do: "automate", id });
  editor.startDay();
  editor.finishDay();
  let frames = 0;
  for (; game.phase === "run"; frames++) editor.advance(16);
  assert.equal(frames, 20);
  game.offer = ["lease"];
  editor.tryCommand({ do: "card", card: "lease" });
  editor.startDay();
  editor.advance(100);
  assert.ok(game.tick <= 3);
});

test("a day that needs sorting by hand is not thrown away by Finish", () => {
  const editor = new Editor(startingFactory());
  editor.startDay();
  editor.finishDay();
  editor.advance(100);
  assert.equal(editor.game.tick, 2);
  assert.match(editor.message.text, /Manual Scanner/);
});
