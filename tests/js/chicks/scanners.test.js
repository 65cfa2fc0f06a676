import assert from "node:assert/strict";
import { test } from "node:test";
import { perform } from "../../../static/chicks/commands/commands.js";
import { cooldownSeconds } from "../../../static/chicks/sim/scanners.js";
import {
  bareLand,
  drop,
  feed,
  kindsAt,
  lay,
  must,
  near,
  put,
  putPowered,
  run,
  startingFactory,
  the,
} from "./helpers.js";

function sortingStation(type) {
  const game = bareLand();
  const scanner = putPowered(game, type, 10, 5);
  lay(game, [10, 3, 10, 5]);
  lay(game, [11, 6, 12, 6, 12, 9]);
  lay(game, [10, 6, 9, 6, 9, 9]);
  return { game, scanner };
}

function itemsInADay(cards) {
  const { game, scanner } = sortingStation("auto");
  put(game, "biomass", 12, 10);
  game.cards = cards;
  run(game, 60, () => scanner.held.length || feed(game, scanner, "female"));
  return scanner.today;
}

test("an Auto Scanner sorts 40 items a day, or 2.1 farms", () => {
  assert.equal(itemsInADay({}), 40);
  near(40 / (60 / bareLand().spec.farm.seconds), 2.1);
});

test("local and global tuning each multiply its cooldown by 0.95", () => {
  const { game, scanner } = sortingStation("auto");
  const other = put(game, "auto", 15, 15);
  Object.assign(game, { phase: "cards", offer: ["tuneOne"], cards: { tuneAll: 2 } });
  must(game, { do: "card", card: "tuneOne", id: scanner.id });
  near(cooldownSeconds(game, scanner), 1.5 * 0.95 ** 3);
  near(cooldownSeconds(game, other), 1.5 * 0.95 ** 2);
  assert.equal(itemsInADay({ tuneAll: 1 }), 43);
});

test("the chosen kind takes the first exit, and the exits can change sides", () => {
  for (const swapped of [false, true]) {
    const { game, scanner } = sortingStation("auto");
    must(game, { do: "sort", id: scanner.id, kind: "poop", swapped });
    drop(game, 10, 4, "poop");
    drop(game, 10, 3, "female");
    run(game, 10);
    const ends = [...kindsAt(game, 12, 9), ...kindsAt(game, 9, 9)];
    assert.deepEqual(ends, swapped ? ["female", "poop"] : ["poop", "female"]);
  }
});

test("a Manual Scanner waits for the player, obeys even a mistake, and rests 0.4 s", () => {
  const { game, scanner } = sortingStation("manual");
  const send = { do: "send", id: scanner.id, exit: 0 };
  drop(game, 10, 4, "poop");
  drop(game, 10, 3, "male");
  run(game, 5);
  must(game, send);
  run(game, 0.35);
  assert.match(perform(game, send), /needs a moment/);
  run(game, 0.05);
  must(game, { ...send, exit: 1 });
  run(game, 6);
  assert.deepEqual([kindsAt(game, 12, 9), kindsAt(game, 9, 9)], [["poop"], ["male"]]);
  assert.match(perform(game, send), /Nothing is in/);
});

test("a Manual Scanner trades in for an Auto Scanner that keeps its item", () => {
  const game = startingFactory();
  feed(game, the(game, "manual"), "male");
  assert.equal(must(game, { do: "automate", id: the(game, "manual").id }), 300 - 60);
  assert.equal(the(game, "auto").held[0].kind, "male");
});
