// The figures that the inspector shows.

import { beltSpeed } from "../sim/belts.js";
import { farmOutput } from "../sim/farms.js";
import { generatorsOf, isGenerator, outputOf } from "../sim/generators.js";
import { orderCost } from "../sim/imports.js";
import { yenText } from "../sim/ledger.js";
import { nameOf } from "../sim/machines.js";
import { supplyOf, wireLosses } from "../sim/power.js";
import { burnersFedBy, fuelNeeded, steadyOutput } from "../sim/power-forecast.js";
import { voltageText } from "../sim/power-status.js";
import { cooldownSeconds } from "../sim/scanners.js";
import { chickPrice, sausagePrice } from "../sim/shipping.js";
import { lotteryOdds } from "../sim/shredder.js";
import { shownSupplyOf, supplyText } from "../sim/status.js";
import { routesFrom } from "../sim/workers.js";

/** @import { Game, Machine, MachineType } from "../sim/types.js" */
/** A fact that does not apply is false. @typedef {Record<string, string | false>} Facts */

/** @param {Game} game @param {number} seconds */
function perDayText(game, seconds) {
  return `${Math.round(game.spec.day.seconds / seconds)} a day`;
}

/**
 * With the loads of their machines, and the loss on the wires.
 * @param {Game} game @param {Machine[]} burners
 */
function fuelNeededText(game, burners) {
  const needed = burners.reduce((sum, burner) => sum + fuelNeeded(game, burner), 0);
  return needed < Infinity ? `${needed} a day` : "more than it can burn";
}

/** @param {Game} game @param {Machine} burner */
function burnerFacts(game, burner) {
  return {
    "Fuel needed": fuelNeededText(game, [burner]),
    "Steady at": voltageText(steadyOutput(game, burner)),
  };
}

/** @type {Partial<Record<MachineType, (game: Game, machine: Machine) => Facts>>} */
const FACTS_BY_TYPE = {
  farm(game, farm) {
    const { seconds, quality } = farmOutput(game, farm);
    const next = farmOutput(game, { ...farm, level: farm.level + 1 });
    return {
      Level: String(farm.level),
      Makes: perDayText(game, seconds),
      Quality: `${quality.toFixed(2)}×`,
      "Next level":
        farm.level <= game.spec.farm.levelCosts.length &&
        `${perDayText(game, next.seconds)}, ${next.quality.toFixed(2)}×`,
      "Mochi boost": farm.boost > 0 && `${Math.ceil(farm.boost / 1000)} s`,
    };
  },
  auto: (game, scanner) => ({ Limit: perDayText(game, cooldownSeconds(game, scanner)) }),
  mixer: (game) => ({
    "If meat cannot leave": `${yenText(game.spec.sales.mixerFallback)} a chick`,
  }),
  sausage: (game) => ({ Sausage: yenText(Math.round(sausagePrice(game))) }),
  truck: (game) => ({
    Chick: yenText(Math.round(chickPrice(game))),
    Sausage: yenText(Math.round(sausagePrice(game))),
  }),
  shredder(game) {
    const { payout, hit } = lotteryOdds(game);
    return {
      Wins: `${Number((hit * 100).toFixed(1))}% of items`,
      Prize: `from ${yenText(Math.round(payout))}`,
    };
  },
  inbound(game, truck) {
    const burners = burnersFedBy(game, truck);
    return {
      Load: `${truck.order.coal + truck.order.mochi} of ${game.spec.imports.perDay} items`,
      "Daily bill": yenText(orderCost(game, truck.order)),
      "Coal needed": burners.length > 0 && fuelNeededText(game, burners),
    };
  },
  coal: burnerFacts,
  biomass: burnerFacts,
  room: (game, room) => ({ "Machines in reach": String(routesFrom(game, room).size) }),
};

/** @param {Game} game @param {Machine} machine @returns {Facts} */
export function machineFacts(game, machine) {
  const { volts: needs, wears, fuel } = game.spec.machines[machine.type];
  const { volts } = supplyOf(game, machine);
  const { on, generator } = shownSupplyOf(game, machine);
  // Between days the fires are out, which says nothing of a fuelled generator.
  const generates = isGenerator(game, machine) && (!fuel || game.phase === "run");
  const wear = machine.overhauled ? "never" : `${machine.wear}/${game.spec.wear.breakdown}`;
  return {
    ...FACTS_BY_TYPE[machine.type]?.(game, machine),
    Voltage: Boolean(needs) && supplyText(game, machine),
    From: on && generator !== undefined && nameOf(game, generator, "label"),
    Output: generates && voltageText(outputOf(game, machine)),
    "After loads": generates && voltageText(volts),
    Wear: Boolean(wears) && wear,
    [game.phase === "run" ? "Today" : "Yesterday"]:
      machine.type !== "starter" && String(machine.today),
  };
}

/** The most that any generator delivers to a wire. @param {Game} game @param {number} cell */
function wireVolts(game, cell) {
  const offers = generatorsOf(game).map((source) => {
    const loss = wireLosses(game, source).get(cell) ?? Infinity;
    return supplyOf(game, source).volts - loss / 100;
  });
  return Math.max(0, ...offers);
}

/** @param {Game} game @param {number} cell @returns {Facts} */
export function cellFacts(game, cell) {
  const belt = game.belts.get(cell);
  return {
    Carries:
      belt !== undefined && perDayText(game, game.spec.belts.spacing / beltSpeed(game, belt.type)),
    Wire: game.wires.has(cell) && voltageText(wireVolts(game, cell)),
  };
}
