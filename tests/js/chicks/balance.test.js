import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAYERS, play } from "../../../bench/chicks/players.js";
import { spec } from "../../../bench/chicks/spec.js";
import { hasWon } from "../../../static/chicks/sim/day.js";

const gamesOf = (name, count) =>
  Array.from({ length: count }, (_, n) => play(spec, `test ${n}`, PLAYERS[name]));

test("a player who does nothing is bankrupt by day 10", () => {
  for (const { phase, day } of gamesOf("idle", 20)) assert.ok(phase === "bankrupt" && day <= 10);
});

test("a sensible player wins at least 80% of games", () => {
  assert.ok(gamesOf("sensible", 10).filter(hasWon).length >= 8);
});

test("the sausage and coal chain pays", () => {
  const cashOf = (name) => gamesOf(name, 6).reduce((sum, game) => sum + game.cash, 0);
  assert.ok(cashOf("two lines and sausages") > 1.1 * cashOf("two lines"));
});
