// Which cards may be offered, and what holding them does.

import { randomSample, seededRandom } from "../../kit/random.js";
import { drawContracts } from "./contracts.js";
import { addToLedger } from "./ledger.js";
import { machinesOf } from "./machines.js";

/** @import { CardId, Game, Machine } from "./types.js" */

/** @param {Game} game @param {CardId} id */
export function copiesOf(game, id) {
  return game.cards[id] ?? 0;
}

/**
 * The multiplier that all held copies of a card give together.
 * @param {Game} game @param {CardId} id
 */
export function cardFactor(game, id, copies = copiesOf(game, id)) {
  return game.spec.cards[id].factor ** copies;
}

/** The cards that a trade comes with, and how many of each. @param {Game} game @param {CardId} id */
function giftsOf(game, id) {
  return /** @type {[CardId, number][]} */ (Object.entries(game.spec.cards[id].gives ?? {}));
}

/** What taking it does. @param {Game} game @param {CardId} id @returns {string} */
export function cardText(game, id, copies = 1) {
  const { text, yen } = game.spec.cards[id];
  const gifts = giftsOf(game, id).map(([gift, count]) => cardText(game, gift, count));
  const percent = Math.round(Math.abs(cardFactor(game, id, copies) - 1) * 100);
  return [...gifts, text.replace("{}", String(yen ?? percent))].join(" ");
}

/** The machines that a card could improve. @param {Game} game @param {CardId} id */
export function cardTargets(game, id) {
  const { targets = [], belowLevel = game.spec.farm.levelCosts.length + 1 } = game.spec.cards[id];
  return machinesOf(game, ...targets).filter((machine) => {
    if (id === "roost") return machine.level < belowLevel;
    return id !== "overhaul" || machine.wear > 0;
  });
}

/** @param {Game} game */
export function eligibleCards(game) {
  const { cards, cardsNeedWork, tradeDay } = game.spec;
  /** @param {Machine} machine */
  const isInUse = (machine) => !cardsNeedWork || machine.today > 0;
  return /** @type {CardId[]} */ (Object.keys(cards)).filter((id) => {
    const { needs = [], targets, max = Infinity, rounds } = cards[id];
    return (
      Boolean(rounds) === (game.day === tradeDay) &&
      copiesOf(game, id) < max &&
      needs.every((type) => machinesOf(game, type).some(isInUse)) &&
      (!targets || cardTargets(game, id).some(isInUse))
    );
  });
}

/** @param {Game} game */
export function drawOffer(game) {
  const random = seededRandom(game.seed, `cards ${game.day}`);
  return randomSample(random, eligibleCards(game), game.spec.cardsOffered);
}

/** @param {Game} game @param {CardId} id @param {Machine} [target] */
export function installCard(game, id, target) {
  const { yen = 0, rounds = [] } = game.spec.cards[id];
  game.cards[id] = copiesOf(game, id) + 1;
  for (const [gift, count] of giftsOf(game, id)) game.cards[gift] = copiesOf(game, gift) + count;
  game.contracts.push(...drawContracts(game.spec, game.seed, rounds));
  addToLedger(game, "grant", yen);
  if (!target) return;
  if (id === "overhaul") Object.assign(target, { overhauled: true, wear: 0, brokeOn: 0 });
  else target.level += 1;
}
