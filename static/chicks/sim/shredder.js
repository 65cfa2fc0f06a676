// The Shredder's scrap lottery.

import { randomUnit } from "../../kit/random.js";
import { copiesOf } from "./cards.js";
import { deliverGoods } from "./contracts.js";
import { addSaleOrFine } from "./ledger.js";

/** @import { Game, Item, Machine } from "./types.js" */

/** @param {Game} game */
export function lotteryOdds(game) {
  const { payout, exponent, hitPercent, hitPerCard, maxHitPercent, prizes } = game.spec.shredder;
  const cards = copiesOf(game, "shredder");
  const weights = prizes.map(({ weight, perCard }) => weight + perCard * cards);
  const total = weights.reduce((sum, weight) => sum + weight);
  return {
    payout: Math.max(1, payout * cards ** exponent),
    hit: Math.min(maxHitPercent, hitPercent + hitPerCard * cards) / 100,
    prizes: prizes.map(({ times }, index) => ({ times, chance: weights[index] / total })),
  };
}

/** @param {Game} game @param {Machine} shredder @param {Item} [item] */
export function shredItem(game, shredder, item) {
  if (item && game.spec.shredder.worthless?.includes(item.kind)) return;
  deliverGoods(game, shredder, "scrap");
  const { payout, hit, prizes } = lotteryOdds(game);
  if (randomUnit(game.random.scrap) >= hit) return;
  let roll = randomUnit(game.random.scrap);
  const prize = prizes.find(({ chance }) => {
    roll -= chance;
    return roll < 0;
  });
  addSaleOrFine(game, shredder, "scrap", payout, prize?.times);
}
