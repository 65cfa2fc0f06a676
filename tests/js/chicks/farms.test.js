import assert from "node:assert/strict";
import { test } from "node:test";
import { spec } from "../../../bench/chicks/spec.js";
import { perform } from "../../../static/chicks/commands/commands.js";
import { farmOutput, overflowQuality } from "../../../static/chicks/sim/farms.js";
import {
  bareLand,
  building,
  drop,
  kindsAt,
  lay,
  must,
  near,
  put,
  run,
  startingFactory,
  the,
} from "./helpers.js";

function farmAndSink(changes = {}, seed = "test") {
  const game = bareLand(seed);
  const farm = Object.assign(put(game, "farm", 5, 5), changes);
  put(game, "biomass", 5, 9);
  lay(game, [5, 6, 5, 9], "boost");
  return { game, farm };
}

test("a new farm makes 19 items a day", () => {
  const { game, farm } = farmAndSink();
  run(game, 60);
  assert.equal(farm.today, 19);
});

test("it hatches 45% females, 45% males and 10% poop", () => {
  const kinds = Array.from({ length: 20 }, (_, seed) =>
    run(farmAndSink({ level: 5 }, `${seed}`).game, 60),
  )
    .flat()
    .map((event) => event.kind);
  for (const [kind, share] of Object.entries({ female: 0.45, male: 0.45, poop: 0.1 })) {
    near(kinds.filter((other) => other === kind).length / kinds.length, share, 0.025);
  }
});

test("farms and their levels rise in price", () => {
  const game = startingFactory();
  assert.deepEqual(
    [0, 3, 6].map((x) => must(game, building("farm", x, 0))),
    [400, 500, 625],
  );
  const upgrade = { do: "upgrade", id: the(game, "farm").id };
  assert.deepEqual(
    [2, 3, 4, 5].map(() => must(game, upgrade)),
    [250, 450, 800, 1400],
  );
  near(farmOutput(game, the(game, "farm")).seconds, 3.15 * 0.6 ** 4);
  assert.match(perform(game, upgrade), /top level/);
});

test("quality is 1 + 0.45 x overflow^0.85, from 1 to 2.5", () => {
  const worked = [
    [-0.5, 1],
    [0, 1],
    [0.5, 1.2497],
    [1, 1.45],
    [2, 1.8111],
    [5, 2.5],
  ];
  for (const [ratio, quality] of worked) near(overflowQuality(spec, ratio), quality, 1e-4);
});

test("a top farm on mochi stops at 0.25 s, is capped at one Boost Conveyor, and gains quality", () => {
  const { game, farm } = farmAndSink({ level: 5, boost: 30_000 });
  const { seconds, quality } = farmOutput(game, farm);
  near(seconds, 0.4);
  near(quality, 1 + 0.45 * 0.6 ** 0.85);
  run(game, 20);
  assert.equal(farm.today, 50);
  const chicks = [...game.belts.values()]
    .flatMap((belt) => belt.items)
    .filter(({ kind }) => kind !== "poop");
  assert.deepEqual(new Set(chicks.map((chick) => chick.quality)), new Set([quality]));
});

test("the cap follows the live speed of the conveyors", () => {
  const { game, farm } = farmAndSink({ level: 5, boost: 1000 });
  game.cards.rollers = 1;
  near(farmOutput(game, farm).seconds, 0.8 / 2.2);
});

test("no number of Greased Rollers puts quality out of a top farm's reach", () => {
  const { game, farm } = farmAndSink({ level: 5, boost: 1000 });
  game.cards.rollers = spec.cards.rollers.max;
  assert.ok(farmOutput(game, farm).quality > 1);
});

test("a farm eats mochi from beside it, but not from a corner, and quickens by 0.55", () => {
  const { game, farm } = farmAndSink();
  for (const y of [4, 5]) {
    lay(game, [7, y]);
    drop(game, 7, y, "mochi");
  }
  run(game, 0.05);
  assert.deepEqual([farm.boost, kindsAt(game, 7, 4), kindsAt(game, 7, 5)], [8000, ["mochi"], []]);
  near(farmOutput(game, farm).seconds, 3.15 * 0.55);
  run(game, 8);
  near(farmOutput(game, farm).seconds, 3.15);
});

test("mochi adds up to 30 seconds", () => {
  const { game, farm } = farmAndSink();
  lay(game, [7, 5]);
  const boosts = [1, 2, 3, 4].map(() => {
    drop(game, 7, 5, "mochi");
    run(game, 0.05);
    return farm.boost;
  });
  assert.deepEqual(boosts, [8000, 15_950, 23_900, 30_000]);
});
