// The Shipping Truck and its live-cargo days.

import { cardFactor } from "./cards.js";
import { deliverGoods } from "./contracts.js";
import { addSaleOrFine } from "./ledger.js";

/** @import { Game, Item, Kind, Machine } from "./types.js" */

/** The chicks that the Truck buys on a day. @param {Game} game */
export function wantedChick(game, day = game.day) {
  return day % game.spec.liveCargoEvery === 0 ? "male" : "female";
}

/** @param {Game} game */
export function chickPrice(game) {
  return game.spec.sales.chick * cardFactor(game, "ribbon");
}

/** @param {Game} game */
export function sausagePrice(game) {
  return game.spec.sales.sausage * cardFactor(game, "mixer") * cardFactor(game, "sausage");
}

/** Anything else is fined. @param {Game} game @param {Kind} kind */
export function truckBuys(game, kind) {
  return kind === "sausage" || kind === wantedChick(game);
}

/** @param {Game} game @param {Machine} truck @param {Item} item */
export function shipItem(game, truck, { kind, quality }) {
  if (!truckBuys(game, kind)) {
    addSaleOrFine(game, truck, "wrong", -game.spec.sales.fine);
    return;
  }
  const goods = kind === "sausage" ? "sausages" : "chicks";
  const price = kind === "sausage" ? sausagePrice(game) : chickPrice(game);
  addSaleOrFine(game, truck, goods, price * quality);
  deliverGoods(game, truck, goods);
  if (quality >= game.spec.contracts.primeQuality) deliverGoods(game, truck, "prime");
}
