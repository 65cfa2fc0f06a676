import assert from "node:assert/strict";
import { spec } from "../../../bench/chicks/spec.js";
import { perform } from "../../../static/chicks/commands/commands.js";
import { makeItem } from "../../../static/chicks/sim/belts.js";
import { tickDay } from "../../../static/chicks/sim/day.js";
import { cellAt } from "../../../static/chicks/sim/grid.js";
import { takeItem } from "../../../static/chicks/sim/intake.js";
import { addMachine, machinesOf } from "../../../static/chicks/sim/machines.js";
import { emptyGame, newGame, pathOf } from "../../../static/chicks/sim/start.js";

const RICH = { cash: 100_000 };

export const bareLand = (seed = "test") => Object.assign(emptyGame(spec, seed), RICH);
export const startingFactory = (seed = "test") => Object.assign(newGame(spec, seed), RICH);
export const the = (game, type) => machinesOf(game, type)[0];
export const beltAt = (game, x, y) => game.belts.get(cellAt(x, y));
export const kindsAt = (game, x, y) => beltAt(game, x, y).items.map((item) => item.kind);

/** Performs a command that must succeed, and gives what it cost. */
export function must(game, command) {
  const before = game.cash;
  assert.equal(perform(game, command), "");
  return before - game.cash;
}

export const put = (game, type, x, y, turn = 0) =>
  addMachine(game, { type, cell: cellAt(x, y), turn }, 0);
export const building = (type, x, y, turn = 0) => ({ do: "build", type, cell: cellAt(x, y), turn });
export const lay = (game, points, type = "belt") =>
  must(game, { do: "belts", type, path: pathOf(points) });
export const wire = (game, points, type = "wire") =>
  must(game, { do: "wires", type, path: pathOf(points) });

/** A machine with a generator of its own on its west side. */
export function putPowered(game, type, x, y, turn = 0) {
  put(game, "starter", x - 3, y);
  game.wires.set(cellAt(x - 1, y), { cell: cellAt(x - 1, y), type: "wire", used: false });
  return put(game, type, x, y, turn);
}

/** Puts an item in the middle of a belt cell. */
export function drop(game, x, y, kind, quality) {
  beltAt(game, x, y).items.push(makeItem(game, kind, quality));
}

/** Hands an item straight to a machine, and gives what that earned. */
export function feed(game, machine, kind, quality) {
  const before = game.cash;
  takeItem(game, machine, makeItem(game, kind, quality));
  return game.cash - before;
}

/** Starts the day if need be, and gives its events. `each` is called before every tick. */
export function run(game, seconds, each = () => {}) {
  if (game.phase === "build") must(game, { do: "start" });
  return Array.from({ length: Math.round((seconds * 1000) / spec.day.tickMs) }, () => {
    each();
    return tickDay(game);
  }).flat();
}

/** Runs out the day and takes a card that changes nothing on the floor. */
export function finishDay(game) {
  const events = run(game, spec.day.seconds);
  game.offer = ["lease"];
  must(game, { do: "card", card: "lease" });
  return events;
}

export function near(actual, expected, within = 1e-9) {
  assert.ok(
    Math.abs(actual - expected) <= within,
    `${actual} is not within ${within} of ${expected}`,
  );
}
