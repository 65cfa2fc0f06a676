// How the factory stands against its contracts: on course, behind, or out of reach.

import { contractsAhead } from "../sim/contracts.js";
import { farmOutput } from "../sim/farms.js";
import { rentForecast, usualIncome } from "../sim/forecast.js";
import { farmLimit, lotPrice } from "../sim/land.js";
import { machinePrice, machinesOf } from "../sim/machines.js";

/** @import { Contract, Game, Goods, Machine, MachineType } from "../sim/types.js" */

/** Goods that cannot be had without a machine. @type {Partial<Record<Goods, MachineType>>} */
const MAKERS = { sausages: "sausage", fuel: "biomass" };

/**
 * The most that one hatched item gives. Half are chicks that the Truck does not want, though two of
 * those can make a sausage.
 * @type {Record<Goods, number>}
 */
const YIELDS = { scrap: 1, fuel: 1, chicks: 0.5, sausages: 0.5, prime: 0.75 };

/** @param {Game} game @param {Contract} contract */
export function daysLeftFor(game, { from, due }) {
  return due - Math.max(from - 1, game.history.length);
}

/** What each of its days that are left must deliver. @param {Game} game @param {Contract} contract */
export function paceNeeded(game, contract) {
  return Math.ceil((contract.count - contract.delivered) / daysLeftFor(game, contract));
}

/** @param {Game} game @param {Machine} farm */
export function isPrime(game, farm) {
  return farmOutput(game, farm).quality >= game.spec.contracts.primeQuality;
}

/** About how many the last day delivered. @param {Game} game @param {Goods} goods */
export function lastPace(game, goods) {
  /** @param {Machine[]} machines */
  const sum = (machines) => machines.reduce((items, { today }) => items + today, 0);
  /** @param {MachineType} type */
  const handled = (type) => sum(machinesOf(game, type));
  const primeEggs = sum(machinesOf(game, "farm").filter((farm) => isPrime(game, farm)));
  return {
    chicks: Math.max(0, handled("truck") - handled("sausage")),
    sausages: handled("sausage"),
    scrap: handled("shredder"),
    fuel: handled("biomass"),
    prime: Math.round((handled("truck") * primeEggs) / Math.max(1, handled("farm"))),
  }[goods];
}

/**
 * A farm as it would be with the whole of some money spent on it.
 * @param {Game} game @param {Machine} farm @param {number} yen
 */
function farmAtBest(game, farm, yen) {
  const canFeed = machinesOf(game, "inbound").length > 0 || yen >= machinePrice(game, "inbound");
  const best = { ...farm, boost: Number(canFeed) };
  for (const cost of game.spec.farm.levelCosts.slice(farm.level - 1)) {
    yen -= cost;
    if (yen >= 0) best.level += 1;
  }
  return best;
}

/**
 * More than the factory could deliver in a day with some money spent, as each farm is given all of
 * it and nothing is allowed for belts or power.
 * @param {Game} game @param {Goods} goods @param {number} yen
 */
function bestPace(game, goods, yen) {
  const maker = MAKERS[goods];
  if (maker && machinesOf(game, maker).length === 0 && yen < machinePrice(game, maker)) return 0;
  const owned = machinesOf(game, "farm");
  const farms = owned.map((farm) => farmAtBest(game, farm, yen));
  for (let price = machinePrice(game, "farm"); yen >= price; price *= game.spec.farm.priceGrowth) {
    yen -= price + (farms.length < farmLimit(game) ? 0 : lotPrice(game));
    if (yen >= 0) farms.push(farmAtBest(game, { ...game.machines[0], level: 1 }, yen));
  }
  return farms
    .filter((farm) => goods !== "prime" || isPrime(game, farm))
    .map((farm) => (YIELDS[goods] * game.spec.day.seconds) / farmOutput(game, farm).seconds)
    .reduce((sum, items) => sum + items, 0);
}

/**
 * Whether an open contract would be missed even if all the cash and the usual income went on it.
 * It is judged between days, when the last day's figures are whole.
 * @param {Game} game @param {Contract} contract
 */
export function isOutOfReach(game, contract) {
  const { goods, from, count, delivered } = contract;
  const today = game.history.length + 1;
  if (game.phase === "run" || today === 1 || from > today) return false;
  const days = Array.from({ length: daysLeftFor(game, contract) }, (_, later) => {
    const best = bestPace(game, goods, game.cash + later * usualIncome(game));
    return Math.max(best, lastPace(game, goods));
  });
  return delivered + days.reduce((sum, items) => sum + items, 0) < count;
}

/** @param {Game} game @param {Contract} contract */
function isOnCourse(game, contract) {
  return lastPace(game, contract.goods) >= paceNeeded(game, contract);
}

/** The first night below zero, if the contracts that are on course get filled. @param {Game} game */
export function ruinDay(game) {
  const onCourse = contractsAhead(game).filter((contract) => isOnCourse(game, contract));
  return rentForecast(game).find(({ day, cash }) => {
    for (const { goods, from, due, count, delivered, bonus, fine } of onCourse) {
      const daysOpen = day - Math.max(from, game.day) + 1;
      if (delivered + daysOpen * lastPace(game, goods) >= count) cash += bonus;
      if (due <= day) cash += fine;
    }
    return cash < 0;
  })?.day;
}

/**
 * The contracts that the last day's pace would miss but that can still be saved, the most money
 * first. One is named as long before it opens as it then runs.
 * @param {Game} game
 */
export function contractsAtRisk(game) {
  const { days } = game.spec.contracts;
  return contractsAhead(game)
    .filter(({ from }) => from - days <= game.day)
    .filter((contract) => !isOnCourse(game, contract) && !isOutOfReach(game, contract))
    .sort((a, b) => b.bonus + b.fine - a.bonus - a.fine);
}
