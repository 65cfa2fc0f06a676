// Whatever a player does, in any order, can be saved, opened again, undone and redone.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { spec } from "../../../bench/chicks/spec.js";
import { COMMAND_NAMES } from "../../../static/chicks/commands/commands.js";
import { loadGame, saveText } from "../../../static/chicks/save/save.js";
import { Session } from "../../../static/chicks/session.js";
import { branchChoices } from "../../../static/chicks/sim/belts.js";
import { cardTargets } from "../../../static/chicks/sim/cards.js";
import { cellAt, pathThrough, shifted } from "../../../static/chicks/sim/grid.js";
import { neighbouringLots } from "../../../static/chicks/sim/land.js";
import { machinesOf } from "../../../static/chicks/sim/machines.js";
import { edgeSiteNear } from "../../../static/chicks/sim/placement.js";
import { newGame } from "../../../static/chicks/sim/start.js";
import { building, drop, lay, must, the, wire } from "./helpers.js";

const pick = (things, n) => [...things].at(n % ([...things].length || 1));
const anyCell = (n) => cellAt((n % 22) - 1, (Math.floor(n / 22) % 22) - 1);
const beltCell = (game, n) => pick(game.belts.keys(), n) ?? anyCell(n);
const idOf = (game, n, ...types) =>
  pick(types.length ? machinesOf(game, ...types) : game.machines, n)?.id;
const pathFrom = (cell, n) => pathThrough([cell, shifted(cell, (n % 7) - 3, (n % 5) - 2)]);

function siteOf(game, type, n) {
  const { edge, turns } = spec.machines[type];
  if (edge) return edgeSiteNear(game, type, anyCell(n));
  return { type, cell: anyCell(n), turn: turns ? n % 4 : 0 };
}

/** Each command's arguments, from two random numbers, aimed so that many are accepted. */
const ARGUMENTS = {
  build: (game, a, b) => siteOf(game, pick(Object.keys(spec.machines), a), b),
  move(game, a, b) {
    const { id, type } = pick(game.machines, a);
    return { id, ...siteOf(game, type, b) };
  },
  sell: (game, a) => ({ id: idOf(game, a) }),
  upgrade: (game, a) => ({ id: idOf(game, a, "farm") }),
  automate: (game, a) => ({ id: idOf(game, a, "manual") }),
  repair: (game, a) => ({ id: idOf(game, a) }),
  belts: (game, a, b) => ({
    type: pick(["belt", "boost"], a),
    path: pathFrom(beltCell(game, a), b),
  }),
  wires: (_, a, b) => ({ type: pick(["wire", "insulated"], a), path: pathFrom(anyCell(a), b) }),
  remove: (game, a, b) => ({
    layer: pick(["belts", "wires", "bridges"], a),
    cells: pathFrom(beltCell(game, b), a),
  }),
  reverse: (game, a) => ({ cell: beltCell(game, a) }),
  clear(game, a) {
    const loaded = [...game.belts.values()].filter(({ items }) => items.length);
    return { cell: pick(loaded, a)?.cell };
  },
  branch(game, a, b) {
    const forks = [...game.belts.values()].filter((belt) => branchChoices(game, belt).length);
    const { cell = 0, exits = [0] } = pick(forks, a) ?? {};
    return { cell, mode: pick(["alternate", "fixed", "overflow"], b), exit: pick(exits, b) };
  },
  bridge: (game, a, b) => ({ cell: beltCell(game, a), turn: b % 4 }),
  lot: (game, a) => ({ cell: pick(neighbouringLots(game), a) }),
  blast: (game, a) => ({ cells: [pick(game.rocks, a)] }),
  order: (game, a, b) => ({ id: idOf(game, a, "inbound"), coal: a % 50, mochi: b % 50 }),
  sort: (game, a, b) => ({
    id: idOf(game, a, "manual", "auto"),
    kind: pick(Object.keys(spec.items), b),
    swapped: a % 3 === 0,
  }),
  swapChicks: () => ({}),
  clearStrays: () => ({}),
  repairAll: () => ({}),
  start: () => ({}),
  send: (game, a, b) => ({ id: idOf(game, a, "manual"), exit: b % 2 }),
  card(game, a, b) {
    const card = pick(game.offer, a);
    return { card, id: card && pick(cardTargets(game, card), b)?.id };
  },
};

/** One morning short of trouble: worn, with a branch, an Auto Scanner, a stray and a rock. */
function busyFactory(mode, cash) {
  const game = Object.assign(newGame(spec, "any order", mode), { cash: 50_000 });
  must(game, { do: "automate", id: the(game, "manual").id });
  wire(game, [9, 15, 9, 14]);
  lay(game, [13, 13, 13, 17]);
  must(game, building("inbound", 4, -2));
  must(game, { do: "lot", cell: cellAt(25, 5) });
  drop(game, 15, 16, "poop");
  for (const type of ["farm", "manual"]) the(game, type).wear = 385;
  return Object.assign(game, { cash });
}

function finishDay(session) {
  session.finishDay();
  while (session.game.phase === "run") session.advance(16);
}

const stateOf = (game) => JSON.parse(saveText(game));
const STEPS = [...COMMAND_NAMES, "undo", "undo", "undo", "redo", "redo", "reload"];
const TIME_STEPS = ["watch", "watch", "finish", "card"];
const steps = fc.array(
  fc.tuple(fc.constantFrom(...STEPS, ...TIME_STEPS), fc.nat(9999), fc.nat(9999)),
  { minLength: 40, maxLength: 90 },
);

test("any order of every command, undo and redo survives a reload at each step", () => {
  const accepted = new Set();
  const [modes, purses] = [fc.constantFrom("standard", "relaxed"), fc.constantFrom(90, 50_000)];
  const property = fc.property(modes, purses, steps, (mode, cash, list) => {
    let session = new Session(busyFactory(mode, cash));
    // The states that undo and redo must come back to, and the command that left each.
    let [past, future] = [[], []];
    for (const [name, a, b] of list) {
      const before = stateOf(session.game);
      if (name === "undo" || name === "redo") {
        const [from, to] = name === "undo" ? [past, future] : [future, past];
        const { state = before, command } = from.pop() ?? {};
        if (command) to.push({ state: before, command });
        session[name]();
        assert.deepEqual(stateOf(session.game), state);
      } else if (name === "reload") {
        session = new Session(loadGame(spec, saveText(session.game)));
        [past, future] = [[], []];
      } else if (name === "watch") for (let n = 0; n < a % 60; n++) session.advance(250);
      else if (name === "finish") finishDay(session);
      else {
        const command = { do: name, ...ARGUMENTS[name](session.game, a, b) };
        const last = past.at(-1)?.command;
        if (session.perform(command)) assert.deepEqual(stateOf(session.game), before);
        else {
          accepted.add(name);
          future = [];
          const isSameSlider = name === "order" && last?.do === name && last.id === command.id;
          if (before.game.phase !== "build" || name === "start") past = [];
          else if (!isSameSlider) past.push({ state: before, command });
        }
      }
      assert.deepEqual([session.canUndo, session.canRedo], [past.length > 0, future.length > 0]);
      assert.deepEqual(stateOf(loadGame(spec, saveText(session.game))), stateOf(session.game));
    }
    // A finished copy ends the day exactly as the watched original does.
    const copy = new Session(loadGame(spec, saveText(session.game)));
    for (const each of [session, copy]) each.perform({ do: "start" });
    finishDay(copy);
    while (session.game.phase === "run") session.advance(250);
    assert.deepEqual(stateOf(copy.game), stateOf(session.game));
  });
  fc.assert(property, { seed: 29, numRuns: 20 });
  assert.deepEqual([...accepted].sort(), [...COMMAND_NAMES].sort());
});
