import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { followAdvice } from "../../../bench/chicks/follower.js";
import { spec } from "../../../bench/chicks/spec.js";
import { adviceFor } from "../../../static/chicks/editor/advice.js";
import { Editor } from "../../../static/chicks/editor/editor.js";
import { machineFacts } from "../../../static/chicks/editor/facts.js";
import { growthTip } from "../../../static/chicks/editor/growth.js";
import { stakesText } from "../../../static/chicks/editor/outlook.js";
import { isOutOfReach } from "../../../static/chicks/editor/reach.js";
import { runEnds } from "../../../static/chicks/editor/run-ends.js";
import { contractsAhead } from "../../../static/chicks/sim/contracts.js";
import { hasWon } from "../../../static/chicks/sim/day.js";
import { cellAt, SOUTH } from "../../../static/chicks/sim/grid.js";
import { machineAt } from "../../../static/chicks/sim/machines.js";
import { supplyOf } from "../../../static/chicks/sim/power.js";
import { fuelNeeded, sparePowerFor } from "../../../static/chicks/sim/power-forecast.js";
import { newGame } from "../../../static/chicks/sim/start.js";
import { statusOf } from "../../../static/chicks/sim/status.js";
import {
  bareLand,
  beltAt,
  finishDay,
  lay,
  must,
  put,
  putPowered,
  run,
  startingFactory,
  the,
  wire,
} from "./helpers.js";

function hasNoFault(editor) {
  const { bad, text } = adviceFor(editor);
  assert.ok(!bad, `Day ${editor.game.day}: ${text}`);
}

test("a player who only follows the advice lasts on Standard, and fills none that it gave up", () => {
  const givenUp = new Set();
  const { day, phase, contracts } = followAdvice(spec, "test 0", "standard", 21, (editor) => {
    hasNoFault(editor);
    for (const contract of contractsAhead(editor.game))
      if (isOutOfReach(editor.game, contract)) givenUp.add(contract);
  });
  assert.deepEqual([day, phase], [21, "cards"]);
  const filled = contracts.filter(({ filledOn }) => filledOn);
  assert.ok(filled.length > 4 && !filled.some((contract) => givenUp.has(contract)));
});

test("a player who only follows the advice wins on Relaxed", () => {
  assert.ok(hasWon(followAdvice(spec, "test 0", "relaxed", 30, hasNoFault)));
});

/** Some Auto Scanners at the far end of a wire from a Coal Generator. */
function coalPlant({ scanners = 2, tiles = 4, type = "wire", coal = 0 } = {}) {
  const game = bareLand();
  const truck = put(game, "inbound", 4, -2);
  put(game, "starter", 1, 0);
  wire(game, [3, 0, 4, 0]);
  const burner = put(game, "coal", 5, 2);
  lay(game, [5, 0, 5, 2]);
  wire(game, [5, 5, 5, 5 + tiles, 18, 5 + tiles], type);
  const loads = Array.from({ length: scanners }, (_, n) => put(game, "auto", 6 + 2 * n, 6 + tiles));
  must(game, { do: "order", id: truck.id, coal, mochi: 0 });
  return { game, truck, burner, loads };
}

test("the coal said to be needed keeps every machine running, whatever the loads and the wire", () => {
  const plants = fc.record({
    scanners: fc.integer({ min: 1, max: 6 }),
    tiles: fc.integer({ min: 1, max: 12 }),
    type: fc.constantFrom("wire", "insulated"),
  });
  const property = fc.property(plants, (plant) => {
    const { game, truck, burner, loads } = coalPlant(plant);
    const coal = fuelNeeded(game, burner);
    assert.equal(machineFacts(game, truck)["Coal needed"], `${coal} a day`);
    must(game, { do: "order", id: truck.id, coal, mochi: 0 });
    run(game, 10);
    run(game, 49, () => assert.ok(loads.every((load) => supplyOf(game, load).on)));
  });
  fc.assert(property, { seed: 29, numRuns: 12 });
});

test("a longer wire needs more coal, and the advice orders it", () => {
  const [near, far] = [1, 12].map((tiles) => coalPlant({ tiles, scanners: 1, coal: 30 }));
  assert.notEqual(statusOf(near.game, near.loads[0]).fault, "power");
  assert.match(statusOf(far.game, far.loads[0]).text, /gets 30 coal a day: give it 50/);
  const { action } = adviceFor(new Editor(far.game));
  assert.equal(action.label, "Order 50 coal");
  action.run();
  assert.notEqual(statusOf(far.game, far.loads[0]).fault, "power");
});

test("too little coal is reported all day, without flickering", () => {
  const { game } = coalPlant({ tiles: 12, scanners: 1, coal: 30 });
  const editor = new Editor(game);
  run(game, 59, () => assert.equal(adviceFor(editor).text, "Auto Scanner lacks power."));
});

test("waiting for the day's first coal is no fault, but coal that stops coming is", () => {
  const { game, truck, loads } = coalPlant({ coal: 60 });
  run(game, 20, () => assert.notEqual(statusOf(game, loads[0]).fault, "power"));
  truck.due = [];
  run(game, 8);
  assert.equal(statusOf(game, loads[0]).fault, "power");
});

test("a generator with no wire says that it powers nothing", () => {
  for (const type of ["biomass", "coal"]) {
    const game = bareLand();
    const burner = put(game, type, 5, 5);
    lay(game, [3, 5, 5, 5]);
    assert.match(statusOf(game, burner).text, /powers nothing/);
    putPowered(game, "auto", 12, 5);
    wire(game, [6, 4, 12, 4]);
    assert.match(statusOf(game, burner).text, /^Ready/);
  }
});

test("spare power is claimed only where a machine would be admitted", () => {
  const game = startingFactory();
  wire(game, [10, 17, 16, 17], "insulated");
  for (const x of [10, 12, 16]) {
    const claimed = sparePowerFor(game, "auto") !== undefined;
    assert.equal(supplyOf(game, put(game, "auto", x, 15)).on, claimed);
  }
});

test("with the Starter Generator used up, the tip for a second line names a generator too", () => {
  const game = Object.assign(startingFactory(), { day: 2 });
  for (const cell of [cellAt(9, 12), cellAt(5, 15)])
    must(game, { do: "automate", id: machineAt(game, cell).id });
  wire(game, [9, 15, 9, 14]);
  wire(game, [7, 16]);
  the(game, "farm").level = 3;
  assert.match(growthTip(game).text, /second Egg Farm.*add a Coal Generator/);
});

test("no tip spends the rent", () => {
  const game = Object.assign(startingFactory(), { day: 2, cash: 260 });
  assert.match(growthTip(game).text, /Save about ¥250, besides the rent. Next: Egg Farm, level 2/);
});

/** A Standard morning, after days that each made 500 yen. */
function morning(day, cash, ...contracts) {
  const history = Array(day - 1).fill({ income: 500, rent: 0, cash });
  const terms = { bonus: 900, fine: 0, delivered: 0, filledOn: 0 };
  contracts = contracts.map((each) => ({ ...terms, from: each.due - 3, ...each }));
  return Object.assign(newGame(spec, "test", "standard"), { day, cash, history, contracts });
}
const adviceText = (game) => adviceFor(new Editor(game)).text;
const SAUSAGES = { goods: "sausages", count: 24, due: 9 };

test("a contract is named four days before it opens, even if its cure must be saved for", () => {
  assert.match(
    adviceText(morning(2, 100, SAUSAGES)),
    /^“Ship 24 sausages”, from day 6, needs 6 a day; you did 0\. Save.*Sausage Machine/,
  );
  assert.match(adviceText(morning(2, 9000, SAUSAGES)), /Build a Sausage Machine/);
  assert.doesNotMatch(adviceText(morning(2, 100, { ...SAUSAGES, due: 10 })), /sausages/);
});

test("the dearest contract that is slipping is named, and not one that is on course", () => {
  const game = morning(6, 9000, SAUSAGES, { goods: "scrap", count: 40, due: 9, fine: 1 });
  assert.match(adviceText(game), /^“Shred 40 items”, by day 9, needs 10 a day.*into the Shredder/);
  the(game, "shredder").today = 10;
  assert.match(adviceText(game), /^“Ship 24 sausages”/);
});

test("wear does not hide a threat", () => {
  const game = morning(6, 9000, SAUSAGES);
  the(game, "farm").wear = 390;
  assert.match(adviceText(game), /^“Ship 24 sausages”/);
  assert.match(adviceText({ ...game, contracts: [] }), /^Egg Farm is worn/);
});

test("a Truck with no conveyor is a fault, but not in a scrapyard", () => {
  const game = bareLand();
  const truck = putPowered(game, "truck", 14, 20, 2);
  assert.equal(statusOf(game, truck).fault, "belt");
  game.cards.scrapyard = 1;
  assert.equal(statusOf(game, truck).fault, undefined);
});

test("nothing is diverted before its contract opens", () => {
  assert.doesNotMatch(adviceText(morning(3, 9000, { goods: "scrap", count: 40, due: 9 })), /Shred/);
});

test("in the last days nothing is advised that cannot pay for itself", () => {
  const game = morning(29, 90_000);
  the(game, "farm").level = 3;
  assert.match(adviceText(game), /^Tired of sorting/);
  game.history.fill({ income: 200, rent: 0, cash: 0 });
  assert.match(adviceText(game), /^Rent will be ¥42,000 on day 30/);
});

test("bankruptcy is named first, unless a contract on course will prevent it", () => {
  const game = morning(11, 1100, { ...SAUSAGES, due: 14 });
  assert.match(adviceText(game), /^At this income, cash runs out on day 13/);
  const saved = morning(11, 1100, { goods: "scrap", count: 8, due: 12, bonus: 9000 });
  the(saved, "shredder").today = 4;
  assert.doesNotMatch(adviceText(saved), /runs out/);
});

test("a contract that falls due before the cash runs out is named with it", () => {
  const game = morning(11, 1100, { goods: "scrap", count: 8, due: 12 });
  assert.match(adviceText(game), /^At this income, cash runs out on day 13\. “Shred 8.*Shredder/);
});

test("in the last ten days, bankruptcy is named however far off", () => {
  assert.match(adviceText(morning(21, 90_000)), /^At this income, cash runs out on day 2[6-9]/);
  assert.doesNotMatch(adviceText(morning(15, 90_000)), /runs out/);
});

test("prime goods are said to need a top-level farm, and then mochi", () => {
  const game = morning(2, 9000, { goods: "prime", count: 200, due: 9 });
  the(game, "farm").level = 4;
  assert.match(adviceText(game), /200 prime goods.*¥10,000.*top-level Egg Farm/);
  the(game, "farm").level = 5;
  assert.match(adviceText(game), /200 prime goods.*mochi/);
});

test("a contract out of reach is called so, and nothing is built for it", () => {
  const game = morning(6, 200, { ...SAUSAGES, due: 6 });
  assert.match(adviceText(game), /Egg Farm, level 2\. “Ship 24 sausages” is out of reach\.$/);
  assert.match(stakesText(game, game.contracts[0]), /out of reach/);
  assert.doesNotMatch(adviceText({ ...game, cash: 5000 }), /out of reach/);
  assert.match(adviceText(morning(6, 5000, { goods: "chicks", count: 900, due: 7 })), /of reach/);
});

test("it is called so on its first day, as the cash cannot go both on farms and on rent", () => {
  const chicks = { goods: "chicks", count: 300, due: 14 };
  assert.match(adviceText(morning(11, 300, chicks)), /“Ship 300 chicks” is out of reach/);
  assert.doesNotMatch(adviceText(morning(11, 3000, chicks)), /out of reach/);
});

test("it is called so before it opens, but not while far off", () => {
  const prime = { goods: "prime", count: 200, due: 7 };
  assert.match(adviceText(morning(3, 0, prime)), /“Ship 200 prime goods” is out of reach/);
  assert.doesNotMatch(adviceText(morning(3, 0, { ...prime, due: 21 })), /out of reach/);
});

test("on its last day it is called so once too little of the day is left", () => {
  const game = morning(6, 0, { goods: "scrap", count: 18, due: 6 });
  run(game, 1);
  assert.doesNotMatch(adviceText(game), /out of reach/);
  run(game, 50);
  assert.match(adviceText(game), /out of reach/);
});

test("a conveyor that two lines fill is named before any upgrade, and one press boosts it", () => {
  const game = morning(2, 9000);
  putPowered(game, "auto", 9, 4).today = 70;
  lay(game, [11, 5, 15, 5, 15, 13]);
  assert.match(growthTip(game).text, /upgrade Egg Farm/);
  the(game, "manual").today = 70;
  const { text, button } = growthTip(game);
  assert.match(text, /^A conveyor from Auto Scanner is too slow/);
  must(game, button[1]);
  assert.deepEqual([beltAt(game, 15, 12).type, beltAt(game, 15, 13).type], ["belt", "boost"]);
  assert.match(growthTip(game).text, /upgrade Egg Farm/);
});

test("a hatchery's leftovers are won back from the Shredder, and its meat belt is boosted", () => {
  const game = Object.assign(morning(8, 9000), { cards: { hatchery: 1 } });
  put(game, "sausage", 10, 17);
  lay(game, [9, 19, 9, 18, 10, 18]);
  lay(game, [7, 18, 5, 18, 5, 20]);
  for (const words of [/^A branch keeps items from the Mixer/, /^The Mixer makes meat only/]) {
    assert.match(growthTip(game).text, words);
    must(game, growthTip(game).button[1]);
  }
  assert.equal(growthTip(game).button, undefined);
});

test("the live-cargo notice follows the advice and hides none of it", () => {
  const [before, eve] = [3, 4].map((day) => adviceText(morning(day, 2000)));
  assert.equal(eve, `${before} Tomorrow: ship males instead.`);
});

test("a scrapyard is told to stop sorting, and never to sort more", () => {
  const game = Object.assign(morning(8, 9000), { cards: { scrapyard: 1 } });
  assert.match(adviceText(game), /^Belt Egg Farm straight into the Shredder/);
});

test("after a scanner explodes, the advice's button puts back one that sorts as it did", () => {
  for (const [cell, daysIgnored] of [
    [cellAt(9, 12), 0],
    [cellAt(5, 15), 0],
    [cellAt(9, 12), 1],
  ]) {
    const game = Object.assign(startingFactory(), { day: 2 });
    const { kind } = Object.assign(machineAt(game, cell), { wear: 400, brokeOn: 1 });
    for (let day = 0; day <= daysIgnored; day++) finishDay(game);
    const { text, action } = adviceFor(new Editor(game));
    assert.match(text, daysIgnored ? /gap where one Auto Scanner/ : /Manual Scanner exploded/);
    action.run();
    assert.equal(machineAt(game, cell).kind, kind);
    assert.doesNotMatch(adviceText(game), /exploded|gap|conveyor/);
  }
});

test("an exploded farm is named until another is built", () => {
  const game = Object.assign(startingFactory(), { day: 2 });
  Object.assign(the(game, "farm"), { wear: 400, brokeOn: 1 });
  finishDay(game);
  assert.match(adviceText(game), /^Your Egg Farm exploded/);
  put(game, "farm", 9, 8);
  assert.doesNotMatch(adviceText(game), /exploded/);
});

test("any reversed run is called reversed, and the advice's button restores it", () => {
  const exitsOf = (game) => [...game.belts.values()].map(({ exits }) => exits);
  const start = startingFactory();
  for (const cell of runEnds(start, [...start.belts.values()])) {
    const editor = new Editor(startingFactory());
    must(editor.game, { do: "reverse", cell });
    assert.match(adviceFor(editor).text, /runs the wrong way/);
    adviceFor(editor).action.run();
    assert.deepEqual(exitsOf(editor.game), exitsOf(start));
  }
});

test("a run that turns into a machine at its last cell is the same after two reversals", () => {
  const game = bareLand();
  const scanner = put(game, "manual", 5, 5);
  lay(game, [1, 4, 5, 4, 5, 5]);
  must(game, { do: "reverse", cell: cellAt(1, 4) });
  must(game, statusOf(game, scanner).remedy);
  assert.deepEqual(beltAt(game, 5, 4).exits, [SOUTH]);
});

test("a scanner built on a live-cargo day is set right with one press", () => {
  const editor = new Editor(Object.assign(startingFactory(), { day: 5 }));
  adviceFor(editor).action.run();
  editor.advance(10_000);
  const scanner = put(editor.game, "manual", 11, 9);
  lay(editor.game, [13, 10, 15, 10, 15, 13]);
  adviceFor(editor).action.run();
  assert.deepEqual([the(editor.game, "manual").kind, scanner.kind], ["male", "male"]);
});
