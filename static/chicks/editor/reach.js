// Whether a contract can still be filled. The factory is judged at its best, with nothing allowed
// for belts, scanners or power, so that no player is told to give up too soon.

import { contractsAhead } from "../sim/contracts.js";
import { ticksPerDay } from "../sim/day.js";
import { farmOutput } from "../sim/farms.js";
import { rentForecast, usualIncome } from "../sim/forecast.js";
import { farmLimit, lotPrice } from "../sim/land.js";
import { machinePrice, machinesOf } from "../sim/machines.js";
import { isNear, isPrime } from "./pace.js";

/** @import { Contract, Game, Goods, Machine, MachineType } from "../sim/types.js" */
/** @typedef {{ cost: number, items: number }} Option Money spent, and items hatched in a day. */

/** Goods that cannot be had without a machine. @type {Partial<Record<Goods, MachineType>>} */
const MAKERS = { sausages: "sausage", fuel: "biomass" };

/**
 * The most that one hatched item gives. Half are chicks that the Truck does not want, though two of
 * those can make a sausage.
 * @type {Record<Goods, number>}
 */
const YIELDS = { scrap: 1, fuel: 1, chicks: 0.5, sausages: 0.5, prime: 0.75 };

/**
 * A farm at its own level and at each one above.
 * @param {Game} game @param {Machine} farm @param {Goods} goods @returns {Option[]}
 */
function levelsOf(game, farm, goods, cost = 0) {
  const counts = goods !== "prime" || isPrime(game, farm);
  const items = counts ? game.spec.day.seconds / farmOutput(game, farm).seconds : 0;
  const price = game.spec.farm.levelCosts[farm.level - 1];
  const above = price
    ? levelsOf(game, { ...farm, level: farm.level + 1 }, goods, cost + price)
    : [];
  return [{ cost, items }, ...above];
}

/**
 * The most goods in a day, with some money shared in the best way among levels, farms and lots.
 * @param {Game} game @param {Goods} goods @param {number} yen
 */
function bestPace(game, goods, yen) {
  const maker = MAKERS[goods];
  if (maker && machinesOf(game, maker).length === 0) yen -= machinePrice(game, maker);
  const boost = Number(
    machinesOf(game, "inbound").length > 0 || yen >= machinePrice(game, "inbound"),
  );
  const farms = machinesOf(game, "farm").map((farm) => levelsOf(game, { ...farm, boost }, goods));
  const newFarm = { ...game.machines[0], level: 1, boost };
  for (let price = machinePrice(game, "farm"); price <= yen; price *= game.spec.farm.priceGrowth) {
    const land = farms.length < farmLimit(game) ? 0 : lotPrice(game);
    farms.push([{ cost: 0, items: 0 }, ...levelsOf(game, newFarm, goods, price + land)]);
  }
  let plans = [{ cost: 0, items: 0 }];
  for (const options of farms) {
    const all = plans
      .flatMap((plan) =>
        options.map(({ cost, items }) => ({ cost: plan.cost + cost, items: plan.items + items })),
      )
      .sort((a, b) => a.cost - b.cost);
    // A plan is kept only if no cheaper one hatches as much.
    plans = [];
    for (const plan of all)
      if (plan.cost <= yen && plan.items > (plans.at(-1)?.items ?? -1)) plans.push(plan);
  }
  return YIELDS[goods] * (plans.at(-1)?.items ?? 0);
}

/**
 * Whether it would be missed even if all that the rent leaves went into farms each morning, the
 * income grew with them, and every other contract paid as soon as it opened.
 * @param {Game} game @param {Contract} contract
 */
export function isOutOfReach(game, contract) {
  const { goods, from, due, count, delivered } = contract;
  const hatched = machinesOf(game, "farm").reduce(
    (sum, farm) => sum + levelsOf(game, farm, "scrap")[0].items,
    0,
  );
  if (!hatched || game.day === 1 || !isNear(game, contract)) return false;
  // In the first edition imports are scrap, so farms set no limit.
  if (goods === "scrap" && !game.spec.shredder.worthless) return false;
  const isRunning = game.phase === "run";
  let most = delivered + game.tally.made - game.tally.gone;
  let yen = isRunning ? 0 : game.cash;
  let part = isRunning ? 1 - game.tick / ticksPerDay(game) : 1;
  let growth = 0;
  for (const { day, cash } of rentForecast(game)) {
    if (day > due || most >= count) break;
    if (day >= from) most += part * bestPace(game, goods, yen);
    growth += part * usualIncome(game) * (bestPace(game, "scrap", yen) / hatched - 1);
    const bonuses = contractsAhead(game).filter((other) => other !== contract && other.from <= day);
    yen = Math.max(
      0,
      bonuses.reduce((sum, { bonus }) => sum + bonus, cash + growth),
    );
    part = 1;
  }
  return most < count;
}
