// Mouse, fingers and keys, on a stand-in for the page. A cell is 20 pixels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { detailsOf } from "../../../static/chicks/editor/details.js";
import { Editor } from "../../../static/chicks/editor/editor.js";
import { connectControls } from "../../../static/chicks/input/controls.js";
import { watchForSecondTaps } from "../../../static/chicks/input/double-taps.js";
import { connectPointer } from "../../../static/chicks/input/pointer.js";
import { saveText } from "../../../static/chicks/save/save.js";
import { cellAt, NORTH, SOUTH } from "../../../static/chicks/sim/grid.js";
import { Camera } from "../../../static/chicks/view/camera.js";
import { beltAt, startingFactory, the } from "./helpers.js";

let timeStamp = 0;

function openGame(pointerType = "mouse") {
  const listeners = [];
  const addEventListener = (type, listener) => listeners.push({ type, listener });
  const canvas = { addEventListener, setPointerCapture() {}, querySelector() {} };
  const editor = new Editor(startingFactory());
  const camera = Object.assign(new Camera(), { x: 10, y: 10, scale: 20, width: 400, height: 400 });
  globalThis.addEventListener = addEventListener;
  watchForSecondTaps();
  connectPointer(canvas, editor, camera);
  connectControls({ root: canvas, editor, scene: { canvas, camera } });

  function send(name, fields) {
    const event = { target: canvas, timeStamp, preventDefault() {}, ...fields };
    for (const { type, listener } of listeners) if (type === name) listener(event);
  }

  function point(name, [column, row], fields) {
    const [x, y] = [column * 20 + 10, row * 20 + 10];
    send(name, { x, y, offsetX: x, offsetY: y, pointerType, pointerId: 1, button: 0, ...fields });
  }

  function drag(cells, { after = 1000, ...fields } = {}) {
    timeStamp += after;
    point("pointerdown", cells[0], fields);
    for (const cell of cells.slice(1)) point("pointermove", cell, fields);
    point("pointerup", cells.at(-1), fields);
  }

  return {
    editor,
    camera,
    point,
    drag,
    tap: (x, y, fields) => drag([[x, y]], fields),
    key: (key, fields) => send("keydown", { key, ...fields }),
    press: (label) =>
      detailsOf(editor)
        .actions.find((action) => action.label.startsWith(label))
        .run(),
  };
}

const ACROSS = [
  [12, 10],
  [15, 10],
];

test("the right and middle buttons pan; the left does only while the day runs; a finger always", () => {
  const pans = (pointerType, button, isRunning) => {
    const { editor, camera, drag } = openGame(pointerType);
    if (isRunning) editor.startDay();
    drag(ACROSS, { button });
    return 10 - camera.x;
  };
  assert.deepEqual(
    [0, 1, 2].map((button) => pans("mouse", button, false)),
    [0, 3, 3],
  );
  assert.deepEqual(
    [0, 1, 2].map((button) => pans("mouse", button, true)),
    [3, 3, 3],
  );
  assert.equal(pans("touch", 0, false), 3);
});

test("the wheel zooms about the pointer, in both phases", () => {
  const { editor, camera, point } = openGame();
  for (const scale of [40, 72]) {
    point("wheel", [4, 4], { deltaY: -Math.LN2 / 0.0015 });
    assert.deepEqual(
      [Math.round(camera.scale), camera.toWorld(90, 90).x.toFixed(3)],
      [scale, "4.500"],
    );
    editor.startDay();
  }
});

test("a second finger turns a stroke into a pinch, and nothing is built", () => {
  const { editor, camera, point } = openGame("touch");
  editor.pickTool("belt");
  point("pointerdown", [2, 2]);
  point("pointermove", [2, 4]);
  point("pointerdown", [2, 6], { pointerId: 2 });
  point("pointermove", [2, 8], { pointerId: 2 });
  for (const pointerId of [1, 2]) point("pointerup", [2, 8], { pointerId });
  assert.deepEqual([camera.scale, editor.session.canUndo], [40, false]);
});

test("a click builds at once, and a finger's tap waits for Build here", () => {
  const built = ["mouse", "touch"].map((pointerType) => {
    const { editor, tap, press } = openGame(pointerType);
    editor.pickTool("room");
    tap(2, 2);
    const atOnce = editor.session.canUndo;
    if (!atOnce) press("Build here");
    return [atOnce, the(editor.game, "room").cell];
  });
  assert.deepEqual(built, [
    [true, cellAt(2, 2)],
    [false, cellAt(2, 2)],
  ]);
});

test("a double tap reverses a conveyor once, and that is announced until it is turned back", () => {
  const { editor, tap } = openGame();
  tap(15, 19);
  tap(15, 19, { after: 100 });
  editor.advance(60_000);
  assert.deepEqual(beltAt(editor.game, 15, 19).exits, [NORTH]);
  assert.match(editor.message.text, /You reversed that conveyor: it now runs north/);
  editor.message.action.run();
  assert.deepEqual(beltAt(editor.game, 15, 19).exits, [SOUTH]);
});

test("a right click and the Look tool only look, and the keys warn before they reverse", () => {
  const { editor, tap, key } = openGame();
  tap(15, 19, { button: 2 });
  assert.equal(detailsOf(editor).text, "It runs south.");
  editor.cursor = cellAt(15, 18);
  key("ArrowDown");
  assert.equal(editor.message.text, "Conveyor, column 16, row 20. Enter reverses it.");
  key("l");
  tap(9, 10);
  assert.deepEqual([detailsOf(editor).text, editor.session.canUndo], ["It runs south.", false]);
});

for (const pointerType of ["mouse", "touch"]) {
  test(`by ${pointerType}, no number of taps sells: the price is shown, and a button confirms`, () => {
    const { editor, tap, press } = openGame(pointerType);
    const before = saveText(editor.game);
    editor.pickTool("sell");
    tap(15, 16);
    assert.equal(detailsOf(editor).text, "You would get ¥5 for this conveyor.");
    tap(8, 16);
    assert.deepEqual(detailsOf(editor).actions, []);
    for (const after of [1000, 100, 600]) tap(9, 8, { after });
    assert.equal(detailsOf(editor).text, "You would get ¥200 for Egg Farm.");
    assert.equal(saveText(editor.game), before);
    press("Sell it +¥200");
    assert.deepEqual(
      [the(editor.game, "farm"), editor.message.text],
      [undefined, "Sold for ¥200."],
    );
    editor.message.action.run();
    assert.ok(the(editor.game, "farm"));
  });
}

test("the keys lay a line, rotate a bridge and sell", () => {
  const { editor, key } = openGame();
  Object.assign(editor, { cursor: cellAt(12, 15), hovering: true });
  for (const name of ["c", "Enter", "ArrowDown", "ArrowDown", "Enter", "f", "r", "Enter"])
    key(name);
  assert.deepEqual(
    [...editor.game.belts.keys()].slice(-3),
    [15, 16, 17].map((y) => cellAt(12, y)),
  );
  assert.deepEqual(editor.game.bridges, [{ cell: cellAt(12, 17), turn: 1, used: false }]);
  const bridges = ["x", "Enter", "Enter"].map((name) => key(name) ?? editor.game.bridges.length);
  assert.deepEqual(bridges, [1, 1, 0]);
});

test("a key or a tap on one side of a Manual Scanner sorts", () => {
  for (const [sort, exit] of [
    [({ key }) => key("D"), 0],
    [({ key }) => key("a"), 1],
    [({ tap }) => tap(10, 13), 0],
    [({ tap }) => tap(9, 13), 1],
  ]) {
    const page = openGame();
    const scanner = the(page.editor.game, "manual");
    page.key("n");
    while (scanner.held.length === 0) page.editor.advance(250);
    sort(page);
    assert.equal(scanner.trays[exit].length, 1);
  }
});

test("Ctrl+Z undoes; Ctrl+Shift+Z and Ctrl+Y redo, and never undo", () => {
  const { editor, tap, key, press } = openGame();
  tap(9, 8);
  for (const label of ["Upgrade", "Upgrade"]) press(label);
  const [undo, shiftZ, y] = [["z"], ["Z", true], ["y"]];
  const levels = [shiftZ, y, undo, undo, shiftZ, y].map(([name, shiftKey]) => {
    key(name, { ctrlKey: true, shiftKey });
    return the(editor.game, "farm").level;
  });
  assert.deepEqual(levels, [3, 3, 2, 1, 2, 3]);
});

test("a shortcut goes by the letter, by the place if that is not Latin, and never with Ctrl", () => {
  const { editor, key } = openGame();
  const tools = [
    ["ц", "KeyW"],
    ["c", "KeyI"],
    ["x", "KeyX", true],
  ].map(([name, code, ctrlKey]) => key(name, { code, ctrlKey }) ?? editor.tool);
  assert.deepEqual(tools, ["wire", "belt", "belt"]);
});

test("a moved machine keeps its level and wear", () => {
  const { editor, tap, key } = openGame();
  const before = { ...Object.assign(the(editor.game, "farm"), { level: 3, wear: 99 }) };
  tap(9, 8);
  key("m");
  tap(15, 15);
  assert.match(editor.message.text, /A conveyor is in the way/);
  key("r");
  tap(13, 9);
  assert.deepEqual(the(editor.game, "farm"), { ...before, cell: cellAt(13, 9), turn: 1 });
});

test("a branch is set from its panel", () => {
  const { editor, tap, drag, key, press } = openGame();
  key("b");
  drag([
    [13, 13],
    [13, 17],
  ]);
  key("Escape");
  tap(13, 13);
  for (const label of ["Fixed", "To the south"]) press(label);
  const { mode, exits } = beltAt(editor.game, 13, 13);
  const pressed = detailsOf(editor).actions.flatMap(({ label, pressed }) => (pressed ? label : []));
  assert.deepEqual([mode, exits[0], pressed], ["fixed", SOUTH, ["Fixed", "To the south"]]);
});
