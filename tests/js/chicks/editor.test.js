import assert from "node:assert/strict";
import { test } from "node:test";
import { adviceFor } from "../../../static/chicks/editor/advice.js";
import { detailsOf } from "../../../static/chicks/editor/details.js";
import { Editor } from "../../../static/chicks/editor/editor.js";
import { TOOLS } from "../../../static/chicks/editor/tools.js";
import { makeItem, TILE } from "../../../static/chicks/sim/belts.js";
import { cellAt, EAST, NORTH, SOUTH } from "../../../static/chicks/sim/grid.js";
import { pathOf } from "../../../static/chicks/sim/start.js";
import { statusOf } from "../../../static/chicks/sim/status.js";
import { paintLotsForSale } from "../../../static/chicks/view/overlays.js";
import { bareLand, beltAt, lay, put, startingFactory, the, wire } from "./helpers.js";

function stroke(editor, tool, ...points) {
  const [first, ...rest] = pathOf(points);
  editor.pickTool(tool);
  editor.beginStroke(first);
  for (const cell of rest) editor.moveCursor(cell);
  editor.endStroke();
}

test("going back over a stroke rubs it out", () => {
  const editor = new Editor(bareLand());
  stroke(editor, "belt", 0, 0, 5, 0, 2, 0, 2, 1);
  assert.deepEqual([...editor.game.belts.keys()], pathOf([0, 0, 2, 0, 2, 1]));
});

test("a stroke that just misses the ports of two machines joins them", () => {
  const editor = new Editor(bareLand());
  const farm = put(editor.game, "farm", 5, 0);
  put(editor.game, "manual", 5, 6);
  stroke(editor, "belt", 6, 1, 6, 6);
  assert.deepEqual(
    [beltAt(editor.game, 5, 2).exits, beltAt(editor.game, 5, 5).exits],
    [[EAST], [SOUTH]],
  );
  assert.equal(statusOf(editor.game, farm).fault, undefined);
});

test("a tap on the end of a run reverses it, and a tap on its middle only selects", () => {
  const editor = new Editor(bareLand());
  lay(editor.game, [0, 0, 0, 4]);
  editor.tap(cellAt(0, 2));
  assert.deepEqual(
    [beltAt(editor.game, 0, 4).exits, detailsOf(editor).title],
    [[SOUTH], "Conveyor"],
  );
  editor.tap(cellAt(0, 4));
  assert.deepEqual(beltAt(editor.game, 0, 4).exits, [NORTH]);
  stroke(editor, "belt", 0, 0);
  assert.deepEqual(beltAt(editor.game, 0, 4).exits, [SOUTH]);
});

test("Sell takes the conveyor from a shared cell, or the wire while power is shown", () => {
  for (const showPower of [false, true]) {
    const editor = Object.assign(new Editor(startingFactory()), { showPower });
    stroke(editor, "sell", 7, 19);
    detailsOf(editor).actions[0].run();
    const left = [editor.game.belts, editor.game.wires].map((layer) => layer.has(cellAt(7, 19)));
    assert.deepEqual(left, [showPower, !showPower]);
  }
});

test("every tool explains itself, wherever it points", () => {
  const editor = Object.assign(new Editor(startingFactory()), { hovering: true });
  for (const tool of TOOLS.slice(1)) {
    for (const cell of pathOf([-6, 13, 24, 13])) {
      editor.pickTool(tool);
      editor.moveCursor(cell);
      for (const { text } of [detailsOf(editor), adviceFor(editor)])
        assert.match(text, /^(?!.*(undefined|NaN)).+\.$/);
    }
  }
});

test("a live-cargo day is announced the day before, and one press readies the scanners", () => {
  const editor = new Editor(Object.assign(startingFactory(), { day: 4 }));
  assert.match(adviceFor(editor).text, /Tomorrow.*males instead/);
  editor.game.day = 5;
  adviceFor(editor).action.run();
  assert.equal(the(editor.game, "manual").kind, "male");
  editor.advance(10_000);
  assert.equal(adviceFor(editor).bad, undefined);
});

test("a conveyor that leads nowhere is pointed out", () => {
  const editor = new Editor(startingFactory());
  stroke(editor, "sell", 15, 16, 15, 17);
  editor.pickTool("inspect");
  assert.match(statusOf(editor.game, the(editor.game, "manual")).text, /reaches no machine/);
  assert.equal(adviceFor(editor).bad, true);
});

test("a coal truck that waits for power from its own coal is pointed out", () => {
  const game = bareLand();
  const truck = put(game, "inbound", 4, -2);
  put(game, "coal", 5, 1);
  wire(game, [6, 0]);
  assert.match(statusOf(game, truck).text, /before any coal can burn/);
});

test("one undo takes back a whole push of the order slider", () => {
  const editor = new Editor(startingFactory());
  const { id } = put(editor.game, "inbound", 4, -2);
  for (const coal of [1, 2, 3]) editor.tryCommand({ do: "order", id, coal, mochi: 0 });
  editor.undo();
  assert.deepEqual([the(editor.game, "inbound").order.coal, editor.session.canUndo], [0, false]);
});

test("what was just built or sold is not called a mistake until the cursor moves", () => {
  const uses = {
    bridge: (editor) => {
      editor.pickTool("bridge");
      editor.tap(cellAt(12, 13));
    },
    wire: (editor) => stroke(editor, "wire", 0, 0, 3, 0),
    sell: (editor) => stroke(editor, "sell", 15, 15, 15, 16),
  };
  for (const [tool, use] of Object.entries(uses)) {
    const editor = Object.assign(new Editor(startingFactory()), { hovering: true });
    use(editor);
    const { cursor } = editor;
    editor.moveCursor(cursor);
    assert.deepEqual([editor.session.canUndo, editor.tool, editor.draft], [true, tool, undefined]);
    editor.advance(10_000);
    editor.moveCursor(cellAt(1, 5));
    editor.moveCursor(cursor);
    assert.match(adviceFor(editor).text, /in the way|wired already|nothing to sell/);
  }
});

test("a jammed machine offers to clear its conveyor, where a tap would reverse it", () => {
  const editor = new Editor(bareLand());
  const { game } = editor;
  const burner = put(game, "coal", 5, 5);
  put(game, "room", 8, 5);
  wire(game, [7, 5]);
  lay(game, [3, 5, 4, 5]);
  beltAt(game, 4, 5).items.push({ ...makeItem(game, "mochi"), at: TILE });
  editor.tap(burner.cell);
  assert.match(detailsOf(editor).text, /Jammed/);
  detailsOf(editor)
    .actions.find(({ label }) => label === "Clear its conveyor")
    .run();
  assert.deepEqual([statusOf(game, burner).fault, beltAt(game, 4, 5).exits], [undefined, [EAST]]);
});

test("a wire that starts at another machine is explained", () => {
  const game = startingFactory();
  put(game, "room", 12, 16);
  const far = put(game, "auto", 13, 4);
  wire(game, [10, 16, 11, 16]);
  assert.match(
    statusOf(game, far).text,
    /Drag an Insulated Power Wire.*plain wire would lose too much/,
  );
  wire(game, [13, 15, 13, 6]);
  assert.match(statusOf(game, far).text, /Machines do not pass power on/);
});

test("a lot that is not for sale shows no price", () => {
  const brush = { camera: { scale: 1 }, pen: { strokeRect() {} } };
  const painted = paintLotsForSale(brush, startingFactory());
  const labels = new Map(painted.map(({ text, at }) => [`${at.x},${at.y}`, text]));
  assert.deepEqual([labels.get("25,5"), labels.get("15,25")], ["¥850", "Occupied"]);
});
