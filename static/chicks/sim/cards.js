// Which cards may be offered, and what holding them does.

import { randomSample, seededRandom } from "../../kit/random.js";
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

/** @param {Game} game @param {CardId} id */
export function cardText(game, id) {
  const { text, factor, yen } = game.spec.cards[id];
  return text.replace("{}", String(yen ?? Math.round(Math.abs(factor - 1) * 100)));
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
  return /** @type {CardId[]} */ (Object.keys(game.spec.cards)).filter((id) => {
    const { needs = [], targets, max = Infinity } = game.spec.cards[id];
    return (
      copiesOf(game, id) < max &&
      needs.every((type) => machinesOf(game, type).length > 0) &&
      (!targets || cardTargets(game, id).length > 0)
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
  game.cards[id] = copiesOf(game, id) + 1;
  addToLedger(game, "grant", game.spec.cards[id].yen ?? 0);
  if (!target) return;
  if (id === "overhaul") Object.assign(target, { overhauled: true, wear: 0, brokeOn: 0 });
  else target.level += 1;
}
