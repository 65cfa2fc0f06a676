// Contracts: so much of one thing within a few days, for a bonus, or else a fine.

import { randomSample, seededRandom } from "../../kit/random.js";
import { addToLedger } from "./ledger.js";

/** @import { Contract, Game, Goods, Machine, Spec } from "./types.js" */

/**
 * By deadline. The seed deals each round's contracts among its deadlines.
 * @param {Spec} spec @param {string} seed @returns {Contract[]}
 */
export function drawContracts({ contracts }, seed, rounds = contracts.rounds) {
  const random = seededRandom(seed, "contracts");
  return rounds.flatMap(({ due, terms }) =>
    randomSample(random, terms, due.length).map((term, index) => ({
      ...term,
      from: due[index] - contracts.days + 1,
      due: due[index],
      delivered: 0,
      filledOn: 0,
    })),
  );
}

/** @param {Game} game @param {Contract} contract */
export function contractState({ day, history }, { from, due, filledOn }) {
  if (filledOn) return "filled";
  if (history.length >= due) return "missed";
  return day < from ? "coming" : "open";
}

/**
 * Those still to be filled, by deadline: the open ones first, then all that are to come.
 * @param {Game} game
 */
export function contractsAhead(game) {
  return game.contracts.filter((contract) =>
    ["open", "coming"].includes(contractState(game, contract)),
  );
}

/** What it asks for, as "Ship 30 chicks". @param {Game} game @param {Contract} contract */
export function contractText(game, { goods, count }) {
  return game.spec.contracts.goods[goods].text.replace("{}", String(count));
}

/**
 * Counts one item towards every open contract for such goods, and pays for any that it fills.
 * @param {Game} game @param {Machine} machine @param {Goods} goods
 */
export function deliverGoods(game, machine, goods) {
  for (const contract of game.contracts) {
    if (contract.goods !== goods || contractState(game, contract) !== "open") continue;
    contract.delivered += 1;
    if (contract.delivered < contract.count) continue;
    contract.filledOn = game.day;
    addToLedger(game, "bonuses", contract.bonus);
    game.events.push({ type: "paid", machine, yen: contract.bonus, times: 1, contract });
  }
}

/**
 * The fines that a day's settlement would take if nothing more were delivered.
 * @param {Game} game
 */
export function finesDue(game, day = game.day) {
  return contractsAhead(game)
    .filter(({ due }) => due === day)
    .reduce((sum, { fine }) => sum + fine, 0);
}
