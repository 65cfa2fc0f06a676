import assert from "node:assert/strict";
import { test } from "node:test";
import { adviceFor } from "../../../static/chicks/desk/advice.js";
import { Desk } from "../../../static/chicks/desk/desk.js";
import { detailsOf } from "../../../static/chicks/desk/details.js";
import { TOOLS } from "../../../static/chicks/desk/tools.js";
import { makeItem, TILE } from "../../../static/chicks/sim/belts.js";
import { cellAt, EAST, NORTH, SOUTH } from "../../../static/chicks/sim/grid.js";
import { pathOf } from "../../../static/chicks/sim/start.js";
import { statusOf } from "../../../static/chicks/sim/status.js";
import { paintLotsForSale } from "../../../static/chicks/view/overlays.js";
import { bareLand, beltAt, lay, put, startingFactory, the, wire } from "./helpers.js";

function stroke(desk, tool, ...points) {
  const [first, ...rest] = pathOf(points);
  desk.pick(tool);
  desk.beginStroke(first);
  for (const cell of rest) desk.aim(cell);
  desk.endStroke();
}

test("going back over a stroke rubs it out", () => {
  const desk = new Desk(bareLand());
  stroke(desk, "belt", 0, 0, 5, 0, 2, 0, 2, 1);
  assert.deepEqual([...desk.game.belts.keys()], pathOf([0, 0, 2, 0, 2, 1]));
});

test("a stroke that just misses the ports of two machines joins them", () => {
  const desk = new Desk(bareLand());
  const farm = put(desk.game, "farm", 5, 0);
  put(desk.game, "manual", 5, 6);
  stroke(desk, "belt", 6, 1, 6, 6);
  assert.deepEqual(
    [beltAt(desk.game, 5, 2).exits, beltAt(desk.game, 5, 5).exits],
    [[EAST], [SOUTH]],
  );
  assert.equal(statusOf(desk.game, farm).fault, undefined);
});

test("a tap on the end of a run reverses it, and a tap on its middle only selects", () => {
  const desk = new Desk(bareLand());
  lay(desk.game, [0, 0, 0, 4]);
  desk.tap(cellAt(0, 2));
  assert.deepEqual([beltAt(desk.game, 0, 4).exits, detailsOf(desk).title], [[SOUTH], "Conveyor"]);
  desk.tap(cellAt(0, 4));
  assert.deepEqual(beltAt(desk.game, 0, 4).exits, [NORTH]);
  stroke(desk, "belt", 0, 0);
  assert.deepEqual(beltAt(desk.game, 0, 4).exits, [SOUTH]);
});

test("Sell takes the conveyor from a shared cell, or the wire while power is shown", () => {
  for (const showPower of [false, true]) {
    const desk = Object.assign(new Desk(startingFactory()), { showPower });
    stroke(desk, "sell", 7, 19);
    const left = [desk.game.belts, desk.game.wires].map((layer) => layer.has(cellAt(7, 19)));
    assert.deepEqual(left, [showPower, !showPower]);
  }
});

test("every tool explains itself, wherever it points", () => {
  const desk = Object.assign(new Desk(startingFactory()), { hovering: true });
  for (const tool of TOOLS.slice(1)) {
    for (const cell of pathOf([-6, 13, 24, 13])) {
      desk.pick(tool);
      desk.aim(cell);
      for (const { text } of [detailsOf(desk), adviceFor(desk)])
        assert.match(text, /^(?!.*(undefined|NaN)).+\.$/);
    }
  }
});

test("a live-cargo day is announced the day before, and one press readies the scanners", () => {
  const desk = new Desk(Object.assign(startingFactory(), { day: 4 }));
  assert.match(adviceFor(desk).text, /Tomorrow.*males instead/);
  desk.game.day = 5;
  adviceFor(desk).action.run();
  assert.equal(the(desk.game, "manual").kind, "male");
  desk.advance(10_000);
  assert.equal(adviceFor(desk).bad, undefined);
});

test("a conveyor that leads nowhere is pointed out", () => {
  const desk = new Desk(startingFactory());
  stroke(desk, "sell", 15, 16);
  assert.match(statusOf(desk.game, the(desk.game, "manual")).text, /reaches no machine/);
  assert.equal(adviceFor(desk).bad, true);
});

test("a coal truck that waits for power from its own coal is pointed out", () => {
  const game = bareLand();
  const truck = put(game, "inbound", 4, -2);
  put(game, "coal", 5, 1);
  wire(game, [6, 0]);
  assert.match(statusOf(game, truck).text, /before any coal can burn/);
});

test("one undo takes back a whole push of the order slider", () => {
  const desk = new Desk(startingFactory());
  const { id } = put(desk.game, "inbound", 4, -2);
  for (const coal of [1, 2, 3]) desk.act({ do: "order", id, coal, mochi: 0 });
  desk.undo();
  assert.deepEqual([the(desk.game, "inbound").order.coal, desk.session.canUndo], [0, false]);
});

test("what was just built or sold is not called a mistake until the cursor moves", () => {
  const deeds = {
    bridge: (desk) => {
      desk.pick("bridge");
      desk.tap(cellAt(12, 13));
    },
    wire: (desk) => stroke(desk, "wire", 0, 0, 3, 0),
    sell: (desk) => stroke(desk, "sell", 15, 15, 15, 16),
  };
  for (const [tool, deed] of Object.entries(deeds)) {
    const desk = Object.assign(new Desk(startingFactory()), { hovering: true });
    deed(desk);
    const { cursor } = desk;
    desk.aim(cursor);
    assert.deepEqual([desk.session.canUndo, desk.tool, desk.draft], [true, tool, undefined]);
    desk.aim(cellAt(1, 5));
    desk.aim(cursor);
    assert.match(adviceFor(desk).text, /in the way|wired already|nothing to sell/);
  }
});

test("a jammed machine offers to clear its conveyor, where a tap would reverse it", () => {
  const desk = new Desk(bareLand());
  const { game } = desk;
  const burner = put(game, "coal", 5, 5);
  lay(game, [3, 5, 4, 5]);
  beltAt(game, 4, 5).items.push({ ...makeItem(game, "mochi"), at: TILE });
  desk.tap(burner.cell);
  assert.match(detailsOf(desk).text, /Jammed/);
  detailsOf(desk)
    .actions.find(({ label }) => label === "Clear its conveyor")
    .run();
  assert.deepEqual([statusOf(game, burner).fault, beltAt(game, 4, 5).exits], [undefined, [EAST]]);
});

test("a wire that starts at another machine is explained", () => {
  const game = startingFactory();
  put(game, "room", 12, 16);
  const far = put(game, "auto", 13, 4);
  wire(game, [10, 16, 11, 16]);
  assert.match(statusOf(game, far).text, /Drag a Power Wire/);
  wire(game, [13, 15, 13, 6]);
  assert.match(statusOf(game, far).text, /Machines do not pass power on/);
});

test("a lot that is not for sale shows no price", () => {
  const labels = new Map();
  const label = (text, { x, y }) => labels.set(`${x},${y}`, text);
  paintLotsForSale({ label, camera: { scale: 1 }, pen: { strokeRect() {} } }, startingFactory());
  assert.deepEqual([labels.get("25,5"), labels.get("15,25")], ["¥850", "Occupied"]);
});
