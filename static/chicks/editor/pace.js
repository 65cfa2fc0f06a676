// How the factory stands against its contracts: on course or behind.

import { contractsAhead } from "../sim/contracts.js";
import { farmOutput } from "../sim/farms.js";
import { rentForecast } from "../sim/forecast.js";
import { machinesOf } from "../sim/machines.js";

/** @import { Contract, Game, Goods, Machine, MachineType } from "../sim/types.js" */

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
 * A contract is judged as long before it opens as it then runs. Too much can change before that.
 * @param {Game} game @param {Contract} contract
 */
export function isNear(game, { from }) {
  return from - game.spec.contracts.days <= game.day;
}

/** The contracts that the last day's pace would miss, the most money first. @param {Game} game */
export function contractsAtRisk(game) {
  return contractsAhead(game)
    .filter((contract) => isNear(game, contract) && !isOnCourse(game, contract))
    .sort((a, b) => b.bonus + b.fine - a.bonus - a.fine);
}
