import assert from "node:assert/strict";
import { test } from "node:test";
import { Editor } from "../../../static/chicks/editor/editor.js";
import { machineFacts } from "../../../static/chicks/editor/facts.js";
import { forecastText, stakesText } from "../../../static/chicks/editor/outlook.js";
import { runEndingAt, runEnds } from "../../../static/chicks/editor/run-ends.js";
import { boastText, verdictText } from "../../../static/chicks/editor/verdict.js";
import { isLinkTo, linkParameters, readLink } from "../../../static/chicks/links.js";
import { cellAt } from "../../../static/chicks/sim/grid.js";
import { showHud } from "../../../static/chicks/ui/hud.js";
import { FloatingLabels } from "../../../static/chicks/view/floating-labels.js";
import { PLATES, paintLabels } from "../../../static/chicks/view/labels.js";
import { powerLabels } from "../../../static/chicks/view/overlays.js";
import { standIn } from "../stand-in.js";
import { bareLand, lay, must, put, putPowered, startingFactory, the, wire } from "./helpers.js";

test("between days a machine on enough coal is shown as powered, and on too little as not", () => {
  const game = bareLand();
  const { id } = putPowered(game, "inbound", 4, -2);
  const machines = [put(game, "coal", 4, 3), put(game, "sausage", 8, 3)];
  lay(game, [5, 0, 5, 3]);
  wire(game, [6, 4, 7, 4]);
  const shown = [80, 10].map((coal) => {
    must(game, { do: "order", id, coal, mochi: 0 });
    return powerLabels(game, machines).map(({ text, plate }) => [text.replace(/\s/g, " "), plate]);
  });
  assert.deepEqual(shown, [
    [
      ["Bus 40 V", PLATES.source],
      ["39 V, needs 12", PLATES.good],
    ],
    [
      ["0 V, needs 12", PLATES.bad],
      ["Bus 0 V", PLATES.source],
    ],
  ]);
});

test("labels never overlap or leave the floor's sides, and they grow with the text", () => {
  globalThis.devicePixelRatio = 1;
  const game = startingFactory();
  const heights = [1, 2].map((textScale) => {
    const plates = [];
    const pen = { roundRect: (...box) => plates.push(box) };
    pen.measureText = ({ length }) => ({ width: 6.5 * textScale * length });
    for (const name of ["save", "restore", "setTransform", "beginPath", "fill", "fillText"])
      pen[name] = () => {};
    const view = { camera: { scale: 18, width: 320 }, box: { left: 1, top: 7 } };
    paintLabels({ pen, textScale, ...view }, powerLabels(game, game.machines));
    assert.equal(plates.length, 4);
    for (const [index, [x, y, width, height]] of plates.entries()) {
      assert.ok(x >= 0 && x + width <= 320.001);
      for (const [x2, y2, width2] of plates.slice(0, index))
        assert.ok(Math.abs(y - y2) >= height || x >= x2 + width2 || x2 >= x + width);
    }
    return plates[0][3];
  });
  assert.equal(heights[1], 2 * heights[0]);
});

test("a link reads the same however it was typed or pasted", () => {
  const game = { seed: "a b&c", mode: "relaxed", edition: 1 };
  for (const query of [
    `?${new URLSearchParams(linkParameters(game))}`,
    "?rules=Relaxed.&seed=%20A+B%26C%20&utm=1",
    "?seed=ａ b%26c&rules=relaxed)",
    "?seed=a+b%26c&amp;rules=relaxed",
  ])
    assert.deepEqual(readLink(query), game);
  assert.deepEqual(readLink("?seed=7"), { seed: "7", mode: "standard", edition: 1 });
  const latest = { seed: "7", mode: "standard", edition: 2 };
  assert.deepEqual(readLink(`?${new URLSearchParams(linkParameters(latest))}.`), latest);
  assert.deepEqual(
    ["?seed=7&edition=2", "?seed=7"].map((query) => isLinkTo(readLink(query), latest)),
    [true, false],
  );
  assert.equal(readLink("?seed=&rules=relaxed"), undefined);
});

test("a link that cannot be read says why", () => {
  assert.match(readLink(`?seed=${"x".repeat(101)}`).problem, /over 100 characters/);
  assert.match(readLink("?seed=7&rules=constructor").problem, /neither Standard nor Relaxed/);
  for (const edition of ["0", "1.5", "3", "two"])
    assert.match(readLink(`?seed=7&edition=${edition}`).problem, /editions are 1 to 2/);
});

test("the marked ends are exactly the cells where a tap reverses", () => {
  const game = startingFactory();
  lay(game, [13, 13, 13, 17]);
  lay(game, [0, 0]);
  const reversing = [...game.belts.keys()].filter((cell) => runEndingAt(game, cell).length > 0);
  assert.deepEqual(runEnds(game, [...game.belts.values()]).sort(), reversing.sort());
  assert.deepEqual(
    [13, 14].map((y) => reversing.includes(cellAt(13, y))),
    [false, true],
  );
});

test("a machine picked up to move starts where it stands, facing the same way", () => {
  const editor = new Editor(startingFactory());
  for (const { id, cell, turn } of editor.game.machines) {
    editor.select(cell);
    editor.pickTool("move");
    const { draft } = editor;
    assert.deepEqual([draft.id, draft.cell, draft.turn], [id, cell, turn]);
  }
});

test("payouts that come too fast to read add up, and none is lost", () => {
  const game = startingFactory();
  const paid = (yen) => ({ type: "paid", machine: the(game, "truck"), yen, times: 1 });
  const payouts = new FloatingLabels();
  const labelsAfter = (seconds, ...events) => {
    payouts.advance(game, events, seconds);
    return payouts.labels.map(({ text }) => text);
  };
  assert.deepEqual(labelsAfter(0, paid(20), paid(-10)), ["+¥20", "−¥10"]);
  assert.deepEqual(labelsAfter(0.1, paid(20), paid(26)), ["+¥20", "−¥10"]);
  assert.deepEqual(labelsAfter(1), ["+¥46"]);
  assert.deepEqual(labelsAfter(1), []);
});

test("cash is marked while it is short of tonight's rent and fines", () => {
  const contracts = [{ from: 1, due: 1, count: 40, delivered: 0, filledOn: 0, fine: 70 }];
  const isMarked = (state) => {
    const root = standIn();
    showHud(root, new Editor(Object.assign(startingFactory(), state)));
    return root.querySelector('[data-hud="cash"]').classes.has("bad");
  };
  assert.ok(isMarked({ cash: 59 }));
  assert.ok(!isMarked({ cash: 60 }));
  assert.ok(isMarked({ cash: 129, contracts }));
  assert.ok(!isMarked({ cash: 130, contracts }));
  assert.ok(!isMarked({ cash: 0, phase: "cards" }), "tonight's is paid");
});

test("the forecast names the night on which cash runs out", () => {
  const history = [{ income: 10, rent: 60, cash: 70 }];
  const game = Object.assign(startingFactory(), { day: 2, cash: 70, history });
  assert.equal(
    forecastText(game),
    "Rent is ¥67 tonight and ¥118 on day 7. At your ¥10 a day, cash runs out tomorrow.",
  );
});

test("the forecast stops at the winning day, until that is past", () => {
  const on = (day) => {
    const history = Array(day - 1).fill({ income: 0 });
    return forecastText(Object.assign(startingFactory(), { day, history }));
  };
  assert.match(on(28), /tonight and ¥[\d,]+ on day 30\..* through day 30\.$/);
  assert.match(on(30), /^Rent is ¥[\d,]+ tonight\..* through day 30\.$/);
  assert.match(on(31), /on day 36\..* through day 37\.$/);
});

test("a farm's panel says what the next level brings, up to the top one", () => {
  const game = startingFactory();
  const farm = the(game, "farm");
  assert.equal(machineFacts(game, farm)["Next level"], "32 a day, 1.00×");
  assert.equal(machineFacts(game, { ...farm, level: 5 })["Next level"], false);
});

test("a contract's pace counts only what is left, over the days that are left", () => {
  const game = Object.assign(startingFactory(), { day: 3, history: [{}, {}] });
  const contract = { from: 1, due: 4, count: 40, delivered: 11, bonus: 200, fine: 0 };
  assert.equal(stakesText(game, contract), "Bonus ¥200, no fine. Needs 15 a day.");
});

test("a bankruptcy after the winning day is still a win", () => {
  const history = [...Array(30).fill({ cash: 5 }), { income: 10, rent: 99, cash: -84 }];
  const game = Object.assign(startingFactory(), { day: 31, phase: "bankrupt", history });
  assert.match(verdictText(game), /¥84 short.*already won/);
  assert.equal(boastText(game), "I won Chick Sorter on Relaxed, and lasted until day 31.");
});
