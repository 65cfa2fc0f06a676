import assert from "node:assert/strict";
import { test } from "node:test";
import { perform } from "../../../static/chicks/commands/commands.js";
import { cellAt } from "../../../static/chicks/sim/grid.js";
import { lotCells, slimeIn } from "../../../static/chicks/sim/land.js";
import { bareLand, building, finishDay, lay, must, startingFactory, the } from "./helpers.js";

/** Lots in a row to the west, and then in the next row. */
function buyLots(game, count) {
  game.cash = 1e6;
  return Array.from({ length: count }, (_, n) => {
    const cell = cellAt(-10 * (1 + (n % 10)), 10 * Math.floor(n / 10));
    const price = must(game, { do: "lot", cell });
    return { price, rocks: lotCells(game, cell).filter((part) => game.rocks.has(part)).length };
  });
}

test("lots cost 850, 1,450, 2,100, 2,750 and 3,400 yen, and are 10 x 10", () => {
  const game = bareLand();
  assert.deepEqual(
    buyLots(game, 5).map(({ price }) => price),
    [850, 1450, 2100, 2750, 3400],
  );
  assert.equal(new Set([...game.lots].flatMap((lot) => lotCells(game, lot))).size, 400 + 500);
});

test("the land starts clear, and each lot has 0.75 points more rocks, up to 12%", () => {
  const game = bareLand();
  assert.equal(game.rocks.size, 0);
  assert.deepEqual(
    buyLots(game, 18).map(({ rocks }) => rocks),
    [1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11, 12, 12, 12],
  );
});

test("a lot must touch the land, and is not for sale under an edge facility", () => {
  const game = startingFactory();
  const buy = (x, y) => perform(game, { do: "lot", cell: cellAt(x, y) });
  assert.match(buy(25, 25), /touches your land/);
  assert.match(buy(15, 25), /while the Shipping Truck stands on it/);
  must(game, { do: "move", id: the(game, "truck").id, cell: cellAt(20, 5), turn: 1 });
  assert.equal(buy(15, 25), "");
});

test("one charge of dynamite clears up to three chosen rocks", () => {
  const game = bareLand();
  buyLots(game, 3);
  const rocks = [...game.rocks];
  assert.match(perform(game, { do: "blast", cells: rocks.slice(0, 4) }), /at most 3/);
  assert.match(perform(game, { do: "blast", cells: [cellAt(1, 1)] }), /Choose a rock/);
  assert.equal(must(game, { do: "blast", cells: rocks.slice(0, 3) }), 150);
  assert.deepEqual([...game.rocks], rocks.slice(3));
});

test("slime depends on the seed alone, and is in nobody's way", () => {
  const slime = (seed) => slimeIn(bareLand(seed), cellAt(0, 0));
  assert.deepEqual(slime("a"), slime("a"));
  assert.notDeepEqual(slime("a"), slime("b"));
  assert.equal(must(bareLand("a"), { do: "belts", type: "belt", path: [slime("a")[0]] }), 10);
});

test("things sell for their full price until used, then half", () => {
  const game = bareLand();
  const sell = () => must(game, { do: "sell", id: the(game, "farm").id });
  must(game, building("farm", 0, 0));
  assert.equal(sell(), -400);
  must(game, building("farm", 0, 0));
  lay(game, [0, 1, 0, 2]);
  lay(game, [5, 5]);
  finishDay(game);
  assert.equal(sell(), -200);
  assert.equal(must(game, { do: "remove", layer: "belts", cells: [...game.belts.keys()] }), -15);
});
