import assert from "node:assert/strict";
import { test } from "node:test";
import { perform } from "../../../static/chicks/commands/commands.js";
import { eligibleCards } from "../../../static/chicks/sim/cards.js";
import { hasWon, rentOn } from "../../../static/chicks/sim/day.js";
import { farmOutput } from "../../../static/chicks/sim/farms.js";
import { pulseSeconds } from "../../../static/chicks/sim/generators.js";
import { bareLand, building, feed, must, near, put, run, startingFactory, the } from "./helpers.js";

function take(game, card, machine) {
  Object.assign(game, { phase: "cards", offer: [card] });
  return must(game, { do: "card", card, id: machine?.id });
}

test("rent is 60 yen and grows by 12% a day", () => {
  assert.deepEqual(
    [1, 2, 10, 30].map((day) => rentOn(bareLand(), day)),
    [60, 67, 166, 1605],
  );
});

test("a day lasts 60 seconds, and then offers three different cards", () => {
  const game = startingFactory();
  run(game, 59.95);
  assert.match(perform(game, building("room", 0, 0)), /wait until the day is over/);
  run(game, 0.05);
  assert.equal(new Set(game.offer).size, 3);
  assert.match(perform(game, { do: "card", card: "boots" }), /not on offer/);
});

test("only the cash after settlement decides bankruptcy", () => {
  for (const [chicks, phase] of [
    [4, "cards"],
    [3, "bankrupt"],
  ]) {
    const game = Object.assign(startingFactory(), { cash: -20 });
    run(game, 30);
    assert.equal(game.phase, "run");
    for (let n = 0; n < chicks; n++) feed(game, the(game, "truck"), "female");
    run(game, 30);
    assert.equal(game.phase, phase);
  }
});

test("nothing is bought on credit", () => {
  const game = Object.assign(bareLand(), { cash: 299 });
  assert.equal(perform(game, building("auto", 5, 5)), "That costs ¥300 and you have ¥299.");
});

test("surviving day 30 wins, and play goes on", () => {
  const game = Object.assign(startingFactory(), { day: 30, history: Array(29).fill({ cash: 1 }) });
  assert.equal(hasWon(game), false);
  run(game, 60);
  take(game, "lease");
  assert.deepEqual([hasWon(game), game.day, game.phase], [true, 31, "build"]);
});

test("a card that needs a facility is offered only while there is one", () => {
  const needs = {
    mixer: "mixer",
    sausage: "sausage",
    shredder: "shredder",
    tuneAll: "auto",
    boots: "room",
    tuneOne: "auto",
    roost: "farm",
    firebox: "coal",
  };
  for (const [card, type] of Object.entries(needs)) {
    const game = bareLand();
    assert.ok(!eligibleCards(game).includes(card), card);
    put(game, type, 5, 5);
    assert.ok(eligibleCards(game).includes(card), card);
  }
});

test("a targeted card needs a target that it would improve", () => {
  const game = startingFactory();
  const offered = () => ["roost", "overhaul"].filter((card) => eligibleCards(game).includes(card));
  assert.deepEqual(offered(), ["roost"]);
  Object.assign(the(game, "farm"), { level: 5, wear: 1 });
  assert.deepEqual(offered(), ["overhaul"]);
  Object.assign(game, { phase: "cards", offer: ["overhaul"] });
  assert.match(
    perform(game, { do: "card", card: "overhaul", id: the(game, "truck").id }),
    /Choose a machine/,
  );
});

test("cards do what they say", () => {
  const game = startingFactory();
  const [farm, generator] = [the(game, "farm"), put(game, "coal", 0, 0)];
  farm.wear = 50;
  for (const card of ["roost", "overhaul"]) take(game, card, farm);
  for (const card of ["lullaby", "ribbon", "lease"]) take(game, card);
  take(game, "firebox", generator);
  assert.equal(take(game, "grant"), -150);
  near(farmOutput(game, farm).seconds, 3.15 * 0.6 * 0.94);
  near(pulseSeconds(game, generator), 3.6);
  assert.deepEqual([feed(game, the(game, "truck"), "female"), rentOn(game, 1)], [21, 58]);
  run(game, 10);
  assert.deepEqual([farm.today, farm.wear], [5, 0]);
});
