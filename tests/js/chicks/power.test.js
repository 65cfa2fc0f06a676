import assert from "node:assert/strict";
import { test } from "node:test";
import { perform } from "../../../static/chicks/commands/commands.js";
import { outputOf } from "../../../static/chicks/sim/generators.js";
import { handlesKind } from "../../../static/chicks/sim/intake.js";
import { supplyOf } from "../../../static/chicks/sim/power.js";
import { statusOf } from "../../../static/chicks/sim/status.js";
import {
  bareLand,
  building,
  drop,
  feed,
  kindsAt,
  lay,
  must,
  put,
  run,
  startingFactory,
  the,
  wire,
} from "./helpers.js";

const volts = (game, machine) => supplyOf(game, machine).volts;

/** A starter, and an Auto Scanner ten cells east of it. */
function tenApart() {
  const game = bareLand();
  put(game, "starter", 0, 5);
  return { game, scanner: put(game, "auto", 12, 5) };
}

test("the starter's bus is 16 V, and its three machines run", () => {
  const game = startingFactory();
  const types = ["starter", "mixer", "shredder", "truck"];
  assert.deepEqual(
    types.map((type) => volts(game, the(game, type))),
    [16, 15, 13.5, 12],
  );
  assert.ok(types.every((type) => supplyOf(game, the(game, type)).on));
});

test("the starter can be neither sold nor built", () => {
  const game = startingFactory();
  assert.match(perform(game, { do: "sell", id: the(game, "starter").id }), /cannot be sold/);
  assert.match(perform(game, building("starter", 1, 1)), /not for sale/);
});

for (const [type, cost, left] of [
  ["wire", 100, 18],
  ["insulated", 220, 21.5],
]) {
  test(`ten tiles of ${type} cost ${cost} yen and leave ${left} V of 23`, () => {
    const { game, scanner } = tenApart();
    assert.equal(wire(game, [1, 5, 12, 5], type), cost);
    assert.equal(volts(game, scanner), left);
  });
}

test("branches do not divide, loops do not add, and generators are not summed", () => {
  const { game, scanner } = tenApart();
  wire(game, [2, 5, 11, 5]);
  wire(game, [5, 5, 5, 0]);
  wire(game, [3, 5, 3, 8, 9, 8, 9, 5]);
  put(game, "starter", 0, 0);
  wire(game, [2, 0, 4, 0]);
  assert.equal(volts(game, scanner), 18);
});

test("a machine draws on the generator that gives it most, and loads no other", () => {
  const { game, scanner } = tenApart();
  const nearer = put(game, "starter", 9, 6);
  wire(game, [2, 5, 11, 5]);
  assert.equal(supplyOf(game, scanner).generator, nearer);
  assert.deepEqual([volts(game, the(game, "starter")), volts(game, nearer)], [25, 23]);
});

test("a machine runs at exactly its minimum, and not below it", () => {
  for (const [x, on] of [
    [18, true],
    [19, false],
  ]) {
    const game = bareLand();
    put(game, "starter", 0, 0);
    wire(game, [2, 0, x - 1, 0]);
    assert.equal(supplyOf(game, put(game, "sausage", x, 0)).on, on);
  }
});

test("the starter cannot also run a Sausage Machine, and the player is told what would", () => {
  const game = startingFactory();
  must(game, building("sausage", 10, 17));
  const { fault, text } = statusOf(game, the(game, "sausage"));
  assert.equal(fault, "power");
  assert.match(text, /needs 12\sV.*only 9\.5\sV.*Coal or Biomass Generator\.$/);
  assert.equal(volts(game, the(game, "starter")), 16);
});

test("a load that would starve an older machine is refused", () => {
  const game = startingFactory();
  const scanners = [10, 12, 16].map((x) => put(game, "auto", x, 15));
  wire(game, [10, 17, 16, 17], "insulated");
  assert.deepEqual(
    scanners.map((scanner) => supplyOf(game, scanner).on),
    [true, true, false],
  );
  assert.match(statusOf(game, scanners[2]).text, /take the Mixer below 10\sV.*Generator\.$/);
});

test("shorter wire is advised only when it would help", () => {
  const game = startingFactory();
  const scanner = put(game, "auto", 10, 0);
  wire(game, [10, 16, 11, 16, 11, 2]);
  assert.match(statusOf(game, scanner).text, /or use shorter or insulated wire/);
});

for (const [type, kind, each, seconds] of [
  ["biomass", "poop", 5, 2],
  ["coal", "coal", 15, 3],
]) {
  test(`${type} pulses of ${each} V stack, and each lasts ${seconds} s`, () => {
    const game = bareLand();
    const generator = put(game, type, 5, 5);
    const outputAfter = (wait) => run(game, wait) && outputOf(game, generator);
    feed(game, generator, kind);
    assert.equal(outputAfter(1), each);
    feed(game, generator, kind);
    assert.deepEqual([seconds - 1.05, 0.05, 0.95, 0.05].map(outputAfter), [
      2 * each,
      each,
      each,
      0,
    ]);
  });
}

test("one coal runs a scanner for three seconds", () => {
  const game = bareLand();
  put(game, "coal", 5, 5);
  const scanner = put(game, "auto", 8, 5);
  wire(game, [7, 5]);
  lay(game, [4, 5, 5, 5]);
  drop(game, 4, 5, "coal");
  let ticksOn = 0;
  run(game, 10, () => {
    ticksOn += supplyOf(game, scanner).on;
  });
  assert.equal(ticksOn, 60);
});

test("day end clears the pulses", () => {
  const game = bareLand();
  const generator = put(game, "coal", 5, 5);
  run(game, 59);
  feed(game, generator, "coal");
  run(game, 1);
  assert.equal(volts(game, generator), 0);
});

test("each generator takes only its own fuel, and other items wait", () => {
  const game = bareLand();
  const [biomass, coal] = [put(game, "biomass", 10, 10), put(game, "coal", 5, 5)];
  const fuels = (machine) =>
    Object.keys(game.spec.items).filter((kind) => handlesKind(game, machine, kind));
  assert.deepEqual([fuels(biomass), fuels(coal)], [["female", "male", "poop"], ["coal"]]);
  lay(game, [4, 5, 5, 5]);
  drop(game, 4, 5, "mochi");
  run(game, 2);
  assert.deepEqual(kindsAt(game, 4, 5), ["mochi"]);
  assert.equal(statusOf(game, coal).fault, "jam");
});

test("a machine without power takes nothing", () => {
  const game = startingFactory();
  must(game, { do: "remove", layer: "wires", cells: [...game.wires.keys()] });
  drop(game, 15, 19, "female");
  run(game, 2);
  assert.deepEqual(kindsAt(game, 15, 19), ["female"]);
});
