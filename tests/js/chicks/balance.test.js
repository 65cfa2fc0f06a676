// The shape of the balance, on a seed or two. `bench/chicks/balance.js` has the whole table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playPlan } from "../../../bench/chicks/planner.js";
import { PLANS } from "../../../bench/chicks/plans.js";
import { PLAYERS, play } from "../../../bench/chicks/players.js";
import { spec } from "../../../bench/chicks/spec.js";
import { hasWon } from "../../../static/chicks/sim/day.js";
import { machinesOf } from "../../../static/chicks/sim/machines.js";

const gameOf = (name, mode) => play(spec, "test", PLAYERS[name], spec.day.toWin, mode);

test("a player who does nothing gets through five days, and not ten", () => {
  for (const { phase, day } of [gameOf("idle", "relaxed"), gameOf("idle", "standard")])
    assert.ok(phase === "bankrupt" && day > 5 && day <= 10, `day ${day}`);
});

test("on Relaxed two lines win, and the sausage and coal chain pays", () => {
  const [plain, chained] = ["two lines", "two lines and sausages"].map((name) => gameOf(name));
  assert.ok(hasWon(plain));
  assert.ok(chained.cash > 1.1 * plain.cash);
});

test("on Standard two lines lose, but not in the first ten days", () => {
  const game = gameOf("two lines", "standard");
  assert.ok(!hasWon(game) && game.day > 10);
});

for (const [trade, scanners] of [
  ["hatchery", 8],
  ["scrapyard", 0],
]) {
  test(`on Standard a ${trade} wins with ${scanners} scanners, and loses without land`, () => {
    const game = playPlan(spec, "test", PLANS[trade]);
    assert.deepEqual([hasWon(game), machinesOf(game, "auto").length], [true, scanners]);
    assert.ok(!hasWon(playPlan(spec, "test", PLANS[`${trade}, no land`])));
  });
}
