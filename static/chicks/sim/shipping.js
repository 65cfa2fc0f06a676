// The Shipping Truck and its live-cargo days.

import { cardFactor } from "./cards.js";
import { deliverGoods } from "./contracts.js";
import { addSaleOrFine } from "./ledger.js";

/** @import { Game, Item, Machine } from "./types.js" */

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

/** @param {Game} game @param {Machine} truck @param {Item} item */
export function shipItem(game, truck, { kind, quality }) {
  if (kind !== "sausage" && kind !== wantedChick(game)) {
    addSaleOrFine(game, truck, "wrong", -game.spec.sales.fine);
    return;
  }
  const goods = kind === "sausage" ? "sausages" : "chicks";
  const price = kind === "sausage" ? sausagePrice(game) : chickPrice(game);
  addSaleOrFine(game, truck, goods, price * quality);
  deliverGoods(game, truck, goods);
  if (quality >= game.spec.contracts.primeQuality) deliverGoods(game, truck, "prime");
}
