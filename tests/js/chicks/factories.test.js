// Properties of random factories: a working one, scrambled by random commands.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { PLAYERS } from "../../../bench/chicks/players.js";
import { spec } from "../../../bench/chicks/spec.js";
import { perform } from "../../../static/chicks/commands/commands.js";
import { loadGame, saveText } from "../../../static/chicks/save/save.js";
import { Session } from "../../../static/chicks/session.js";
import { cardTargets } from "../../../static/chicks/sim/cards.js";
import { cellAt, pathThrough } from "../../../static/chicks/sim/grid.js";
import { statusOf } from "../../../static/chicks/sim/status.js";
import { itemPoint } from "../../../static/chicks/view/conveyors.js";
import { building, must, run, startingFactory } from "./helpers.js";

const oneOf = fc.constantFrom;
const cell = fc
  .tuple(fc.integer({ min: -2, max: 21 }), fc.integer({ min: -2, max: 21 }))
  .map(([x, y]) => cellAt(x, y));
const busyCell = oneOf(...factory("any", []).belts.keys());
const path = fc.tuple(fc.oneof(busyCell, cell), fc.oneof(busyCell, cell)).map(pathThrough);
const [id, turn, count] = [fc.nat(20), fc.nat(3), fc.nat(50)];
const fields = {
  build: { type: oneOf(...Object.keys(spec.machines)), cell, turn },
  move: { id, cell, turn },
  sell: { id },
  upgrade: { id },
  belts: { type: oneOf("belt", "boost"), path },
  wires: { type: oneOf("wire", "insulated"), path },
  remove: {
    layer: oneOf("belts", "wires", "bridges"),
    cells: fc.array(busyCell, { maxLength: 2 }),
  },
  reverse: { cell: busyCell },
  clear: { cell: busyCell },
  branch: { cell: busyCell, mode: oneOf("alternate", "fixed", "overflow"), exit: turn },
  bridge: { cell: busyCell, turn },
  lot: { cell },
  order: { id, coal: count, mochi: count },
  sort: { id, kind: oneOf(...Object.keys(spec.items)), swapped: fc.boolean() },
};
const command = fc.oneof(
  ...Object.entries(fields).map(([name, rest]) => ({
    arbitrary: fc.record({ do: fc.constant(name), ...rest }),
    weight: name === "belts" ? 12 : 1,
  })),
);
const commands = fc.array(command, { maxLength: 30, size: "max" });
const seed = fc.string({ maxLength: 6 });

function factory(name, changes) {
  const game = startingFactory(name);
  for (const step of PLAYERS.sensible.steps) must(game, step(game));
  must(game, building("room", 12, 14));
  for (const machine of game.machines) machine.wear = spec.machines[machine.type].wears ? 340 : 0;
  for (const change of changes) perform(game, change);
  return game;
}

function forAll(numRuns, ...parts) {
  fc.assert(fc.property(...parts), { seed: 29, numRuns });
}

function takeFirstCard(game) {
  const [card] = game.offer;
  must(game, { do: "card", card, id: cardTargets(game, card)[0]?.id });
}

function itemsIn(game) {
  const inMachines = game.machines.flatMap(({ held, trays }) => [...held, ...trays.flat()]);
  return [...inMachines, ...[...game.belts.values()].flatMap((belt) => belt.items)];
}

test("items and money are conserved, through days and rebuilding", () => {
  forAll(12, seed, commands, commands, (name, first, second) => {
    const game = factory(name, first);
    let opening = startingFactory().cash;
    for (const changes of [[], second]) {
      for (const change of changes) perform(game, change);
      const events = run(game, 60);
      const items = itemsIn(game);
      assert.equal(new Set(items).size, items.length);
      assert.equal(items.length, game.tally.made - game.tally.gone);
      const total = (lines) => lines.reduce((sum, line) => sum + (game.ledger[line]?.yen ?? 0), 0);
      assert.equal(game.cash, opening + total(Object.keys(game.ledger)));
      const paid = events.reduce((sum, event) => sum + (event.yen ?? 0), 0);
      assert.equal(paid, total(["chicks", "sausages", "mixer", "scrap", "wrong", "spoiled"]));
      opening = game.cash;
      takeFirstCard(game);
    }
  });
});

test("items never overlap", () => {
  forAll(10, seed, commands, (name, changes) => {
    const game = factory(name, changes);
    for (let second = 0; second < 40; second++) {
      run(game, 1.05);
      const points = [...game.belts.values()].flatMap((belt) =>
        belt.items.map((item) => itemPoint(belt.cell, item, 1)),
      );
      const gaps = points.flatMap((a, n) =>
        points.slice(0, n).map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y)),
      );
      assert.deepEqual(
        gaps.filter((gap) => gap < 0.8 - 1e-9),
        [],
      );
    }
  });
});

test("the result is the same at any frame rate and speed", () => {
  const frames = fc.array(fc.tuple(fc.double({ min: 4, max: 900, noNaN: true }), oneOf(1, 2, 4)), {
    minLength: 1,
  });
  forAll(8, seed, commands, frames, (name, changes, pattern) => {
    const steady = factory(name, changes);
    run(steady, 60);
    const session = new Session(factory(name, changes));
    session.perform({ do: "start" });
    for (let frame = 0; session.game.phase === "run"; frame++) {
      const [elapsedMs, speed] = pattern[frame % pattern.length];
      session.speed = speed;
      session.advance(elapsedMs);
    }
    assert.equal(saveText(session.game), saveText(steady));
  });
});

test("saving and loading, or looking at a machine, changes nothing at any moment", () => {
  forAll(10, seed, commands, commands, fc.nat(1199), (name, first, second, ticks) => {
    const play = (interrupt) => {
      let game = interrupt(factory(name, first));
      run(game, 60);
      game = interrupt(game);
      takeFirstCard(game);
      for (const change of second) perform(game, change);
      run(game, ticks / 20);
      game = interrupt(game);
      run(game, 60);
      return saveText(game);
    };
    const reload = (game) => {
      const loaded = loadGame(spec, saveText(game));
      for (const machine of loaded.machines) assert.ok(statusOf(loaded, machine).text);
      return loaded;
    };
    assert.equal(
      play(reload),
      play((game) => game),
    );
  });
});

test("a refused command changes nothing, and undo takes back each of the others", () => {
  forAll(8, seed, commands, (name, changes) => {
    const session = new Session(factory(name, []));
    const before = [];
    for (const change of changes.filter((other) => other.do !== "order")) {
      const text = saveText(session.game);
      if (session.perform(change)) assert.equal(saveText(session.game), text);
      else before.push(text);
    }
    for (const text of before.reverse()) {
      session.undo();
      assert.deepEqual(JSON.parse(saveText(session.game)), JSON.parse(text));
    }
    assert.equal(session.canUndo, false);
  });
});
