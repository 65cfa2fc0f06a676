// The day: its start, its fixed tick and its settlement.

import { cardFactor, drawOffer } from "./cards.js";
import { finesDue } from "./contracts.js";
import { tickFarm } from "./farms.js";
import { tickGenerator } from "./generators.js";
import { discardLeftoverImports, loadTruck, tickInbound } from "./imports.js";
import { tickSausageMachine } from "./kitchen.js";
import { addDayToTotals, addToLedger, incomeToday } from "./ledger.js";
import { machinesOf } from "./machines.js";
import { refreshSupply } from "./power.js";
import { tickScanner } from "./scanners.js";
import { moveItems } from "./transport.js";
import { explodeNeglected } from "./wear.js";
import { dispatchWorkers, tickRoom } from "./workers.js";

/** @import { Game, Machine, MachineType } from "./types.js" */

/** @type {Partial<Record<MachineType, (game: Game, machine: Machine) => void>>} */
const TICKERS = {
  farm: tickFarm,
  manual: tickScanner,
  auto: tickScanner,
  sausage: tickSausageMachine,
  biomass: tickGenerator,
  coal: tickGenerator,
  inbound: tickInbound,
  room: tickRoom,
};

/** @param {Pick<Game, "spec">} game */
export function ticksPerDay({ spec }) {
  return (spec.day.seconds * 1000) / spec.day.tickMs;
}

/** @param {Game} game */
export function rentOn(game, day = game.day) {
  const { first, growth, byDay = [first] } = game.spec.rent;
  const listed = Math.min(day, byDay.length);
  return Math.round(byDay[listed - 1] * growth ** (day - listed) * cardFactor(game, "lease"));
}

/** Winning lasts, even if the factory fails later. @param {Game} game */
export function hasWon(game) {
  return (game.history[game.spec.day.toWin - 1]?.cash ?? -1) >= 0;
}

/** @param {Game} game */
export function startDay(game) {
  game.phase = "run";
  for (const machine of game.machines) machine.today = 0;
  for (const piece of [...game.wires.values(), ...game.bridges]) piece.used = true;
  for (const truck of machinesOf(game, "inbound")) loadTruck(game, truck, ticksPerDay(game));
}

/** @param {Game} game */
function settleDay(game) {
  explodeNeglected(game);
  for (const machine of game.machines) Object.assign(machine, { pulses: [], worker: null });
  for (const truck of machinesOf(game, "inbound")) discardLeftoverImports(game, truck);
  game.cache.supply = undefined;
  const rent = rentOn(game);
  addToLedger(game, "missed", -finesDue(game));
  addToLedger(game, "rent", -rent);
  addDayToTotals(game);
  game.history.push({ income: incomeToday(game), rent, cash: game.cash });
  game.phase = game.cash < 0 ? "bankrupt" : "cards";
  if (game.phase === "cards") game.offer = drawOffer(game);
}

/** Advances a running day by one tick and says what happened. @param {Game} game */
export function tickDay(game) {
  game.events = [];
  if (game.phase !== "run") return game.events;
  refreshSupply(game);
  for (const machine of game.machines) TICKERS[machine.type]?.(game, machine);
  moveItems(game);
  dispatchWorkers(game);
  game.tick += 1;
  if (game.tick >= ticksPerDay(game)) settleDay(game);
  return game.events;
}

/** @param {Game} game */
export function openNextDay(game) {
  Object.assign(game, { day: game.day + 1, phase: "build", tick: 0, offer: [], ledger: {} });
}
