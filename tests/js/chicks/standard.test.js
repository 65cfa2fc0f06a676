import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { spec } from "../../../bench/chicks/spec.js";
import { perform } from "../../../static/chicks/commands/commands.js";
import { cardText, drawOffer, eligibleCards } from "../../../static/chicks/sim/cards.js";
import { contractState } from "../../../static/chicks/sim/contracts.js";
import { rentOn } from "../../../static/chicks/sim/day.js";
import { rentForecast } from "../../../static/chicks/sim/forecast.js";
import { cellAt } from "../../../static/chicks/sim/grid.js";
import { newGame } from "../../../static/chicks/sim/start.js";
import { building, feed, finishDay, must, put, the } from "./helpers.js";

const standardGame = () => Object.assign(newGame(spec, "test", "standard"), { cash: 100_000 });

function withContract(terms) {
  const contract = { from: 1, due: 2, count: 2, bonus: 500, fine: 70, delivered: 0, filledOn: 0 };
  const game = Object.assign(standardGame(), { contracts: [{ ...contract, ...terms }] });
  return [game, game.contracts[0]];
}

test("a game is Relaxed unless Standard is named, and no other name will do", () => {
  const { mode, contracts } = newGame(spec, "test");
  assert.deepEqual([mode, contracts], ["relaxed", []]);
  assert.throws(() => newGame(spec, "test", "hard"), /"standard" or "relaxed", not "hard"/);
});

function afterTrade(trade, seed = "test") {
  const game = Object.assign(newGame(spec, seed, "standard"), { day: 7, phase: "cards" });
  game.offer = drawOffer(game);
  must(game, { do: "card", card: trade });
  return game;
}

test("every seed deals a trade's contracts among the same deadlines, none fined before day 14", () => {
  const sorted = (contracts, field) => contracts.map((contract) => contract[field]).sort();
  const trades = fc.constantFrom("hatchery", "scrapyard");
  const property = fc.property(trades, fc.string(), (trade, seed) => {
    const [dealt, usual] = [seed, "test"].map((each) => afterTrade(trade, each).contracts);
    for (const field of ["due", "goods", "bonus"])
      assert.deepEqual(sorted(dealt, field), sorted(usual, field));
    assert.ok(dealt.every(({ due, fine }) => due >= 14 || fine === 0));
  });
  fc.assert(property, { seed: 29, numRuns: 20 });
});

test("the trades are the whole offer on day 7, and on no other day or rules", () => {
  const tradesOn = (day, ...rules) =>
    eligibleCards({ ...newGame(spec, "test", ...rules), day }).filter((id) => !spec.cards[id]);
  assert.deepEqual(eligibleCards({ ...standardGame(), day: 7 }), ["hatchery", "scrapyard"]);
  for (const rules of [
    [6, "standard"],
    [8, "standard"],
    [7, "standard", 1],
    [7, "relaxed"],
  ])
    assert.deepEqual(tradesOn(...rules), []);
});

test("a trade gives what its card says, and contracts for its own goods", () => {
  const [hatchery, scrapyard] = ["hatchery", "scrapyard"].map((trade) => afterTrade(trade));
  const goodsOf = ({ contracts }) => [...new Set(contracts.slice(2).map((c) => c.goods))].sort();
  assert.match(cardText(hatchery, "hatchery"), /^Chicks sell for 40% more/);
  assert.equal(feed(hatchery, the(hatchery, "truck"), "female"), 28);
  assert.deepEqual(goodsOf(hatchery), ["chicks", "prime", "sausages"]);
  assert.deepEqual([goodsOf(scrapyard), scrapyard.cards.shredder], [["fuel", "scrap"], 3]);
});

test("coal and mochi fill no Shredder contract and win nothing, but did in the first edition", () => {
  const shred = (edition) => {
    const game = Object.assign(newGame(spec, "test", "standard", edition), { day: 5 });
    for (let n = 0; n < 15; n++) feed(game, the(game, "shredder"), n % 2 ? "coal" : "mochi");
    return [game.contracts[1].delivered, game.cash > spec.startCash];
  };
  assert.deepEqual(
    [shred(2), shred(1)],
    [
      [0, false],
      [15, true],
    ],
  );
});

test("a card is offered only for a machine that worked that day", () => {
  const game = standardGame();
  const offered = () =>
    eligibleCards(game).filter((id) => ["mixer", "sausage", "shredder", "tuneOne"].includes(id));
  the(game, "mixer").today = 9;
  const kitchen = put(game, "sausage", 2, 2);
  put(game, "auto", 14, 2);
  assert.deepEqual(offered(), []);
  kitchen.today = 1;
  assert.deepEqual(offered(), ["mixer", "sausage"]);
});

test("a contract pays once, as soon as it is filled, and wrong cargo does not count", () => {
  const [game, contract] = withContract({ goods: "chicks" });
  const paid = ["female", "male", "female", "female"].map((kind) =>
    feed(game, the(game, "truck"), kind),
  );
  assert.deepEqual([paid, contractState(game, contract)], [[20, -10, 520, 20], "filled"]);
});

test("nothing counts before a contract opens, and a missed one is fined on its last night", () => {
  const [game, contract] = withContract({ goods: "scrap", from: 2 });
  feed(game, the(game, "shredder"), "poop");
  finishDay(game);
  assert.deepEqual([contract.delivered, game.totals.missed], [0, undefined]);
  finishDay(game);
  finishDay(game);
  assert.deepEqual([contractState(game, contract), game.totals.missed.yen], ["missed", -70]);
});

test("only goods of prime quality count as prime", () => {
  const [game, contract] = withContract({ goods: "prime", count: 9 });
  for (const quality of [1, 1.09, 1.1, 2]) feed(game, the(game, "truck"), "sausage", quality);
  assert.equal(contract.delivered, 2);
});

test("the forecast is what an idle factory then pays", () => {
  const [game] = withContract({ goods: "fuel" });
  const [forecast, rent] = [rentForecast(game), rentOn(game)];
  assert.deepEqual([forecast.length, forecast[0].rent, forecast[1].fines], [30, rent, 70]);
  finishDay(game);
  assert.equal(game.history[0].cash, forecast[0].cash);
});

test("a third farm needs another lot", () => {
  const game = standardGame();
  must(game, building("farm", 1, 1));
  assert.match(perform(game, building("farm", 4, 1)), /Your land feeds 2 Egg Farms/);
  must(game, { do: "lot", cell: cellAt(20, 0) });
  assert.equal(must(game, building("farm", 4, 1)), 1200);
});

test("a machine moves for free, with its level and wear", () => {
  const game = standardGame();
  const farm = Object.assign(the(game, "farm"), { level: 3, wear: 123 });
  assert.equal(must(game, { do: "move", id: farm.id, cell: cellAt(2, 2), turn: 1 }), 0);
  assert.deepEqual([farm.cell, farm.level, farm.wear], [cellAt(2, 2), 3, 123]);
});
