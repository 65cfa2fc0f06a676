// Inbound Trucks: paid for when the day starts, and unloaded through it.

import { randomUnit, seededRandom } from "../../kit/random.js";
import { makeItem } from "./belts.js";
import { addToLedger } from "./ledger.js";
import { isRunning } from "./power.js";
import { recordWork } from "./wear.js";

/** @import { Game, Machine, Order } from "./types.js" */

/** @param {Game} game @param {Order} order */
export function orderCost(game, { coal, mochi }) {
  const { prices } = game.spec.imports;
  return coal * prices.coal + mochi * prices.mochi;
}

/**
 * Charges the order and gives each item its time.
 * @param {Game} game @param {Machine} truck @param {number} ticks In the day.
 */
export function loadTruck(game, truck, ticks) {
  const { coal, mochi } = truck.order;
  const count = coal + mochi;
  const random = seededRandom(game.seed, `imports ${game.day} ${truck.id}`);
  // The two kinds are dealt out evenly, so a generator never waits for all the mochi.
  const coalAmong = (/** @type {number} */ n) => Math.ceil((n * coal) / count);
  addToLedger(game, "imports", -orderCost(game, truck.order), count);
  truck.due = Array.from({ length: count }, (_, index) => ({
    tick: Math.floor(((index + randomUnit(random) * game.spec.imports.jitter) * ticks) / count),
    kind: coalAmong(index + 1) > coalAmong(index) ? "coal" : "mochi",
  }));
}

/** @param {Game} game @param {Machine} truck */
export function tickInbound(game, truck) {
  const next = truck.due[0];
  if (!next || next.tick > game.tick || truck.trays[0].length > 0 || !isRunning(game, truck))
    return;
  truck.due.shift();
  truck.trays[0].push(makeItem(game, next.kind));
  recordWork(game, truck);
}

/**
 * At the end of a day, imports that are not yet on a belt are lost.
 * @param {Game} game @param {Machine} truck
 */
export function discardLeftoverImports(game, truck) {
  truck.due = [];
  game.tally.gone += truck.trays[0].splice(0).length;
}

/** @deprecated Use `discardLeftoverImports`. */
export const dismissTruck = discardLeftoverImports;
