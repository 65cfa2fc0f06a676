// Commands that build, move, improve and sell machines.

import { liveExits } from "../sim/belts.js";
import { DIRECTIONS, opposite } from "../sim/grid.js";
import { farmLimit } from "../sim/land.js";
import { refundOf } from "../sim/ledger.js";
import {
  addMachine,
  inletsOf,
  machineById,
  machinePrice,
  machinesOf,
  removeMachine,
} from "../sim/machines.js";
import { siteProblem } from "../sim/placement.js";
import { mend } from "../sim/wear.js";

/** @import { Site } from "../sim/machines.js" */
/** @import { Game, Machine } from "../sim/types.js" */
/** @import { Planner } from "./commands.js" */

/** Only belts that lead nowhere else are turned. @param {Game} game @param {Machine} machine */
function turnBeltsIntoInlets(game, machine) {
  game.cache = {};
  for (const { cell, outward } of inletsOf(game, machine)) {
    const belt = game.belts.get(cell);
    if (belt && liveExits(game, belt).length === 0) belt.exits = [opposite(outward)];
  }
}

/** @param {Game} game @param {Site} site */
function turnProblem(game, { type, turn }) {
  const { name, turns, edge } = game.spec.machines[type];
  return (turns || edge ? DIRECTIONS : [0]).includes(turn)
    ? ""
    : `The ${name} cannot face that way.`;
}

/** @type {Planner<"build">} */
export const planBuild = (game, site) => {
  const { name, cost: listed } = game.spec.machines[site.type];
  if (!listed) return `The ${name} is not for sale.`;
  if (site.type === "farm" && machinesOf(game, "farm").length >= farmLimit(game))
    return `Your land feeds ${farmLimit(game)} Egg Farms. Each lot that you buy feeds one more.`;
  const cost = machinePrice(game, site.type);
  const apply = () => turnBeltsIntoInlets(game, addMachine(game, site, cost));
  return turnProblem(game, site) || siteProblem(game, site) || { cost, apply };
};

/**
 * Moving is free. The machine keeps its level, wear and contents, and leaves its belts and wires.
 * @type {Planner<"move">}
 */
export const planMove = (game, { id, cell, turn }) => {
  const machine = machineById(game, id);
  if (!machine) return "There is no such machine.";
  const site = { ...machine, cell, turn };
  const apply = () => turnBeltsIntoInlets(game, Object.assign(machine, { cell, turn }));
  return turnProblem(game, site) || siteProblem(game, site, machine) || { apply };
};

/** @type {Planner<"sell">} */
export const planSell = (game, { id }) => {
  const machine = machineById(game, id);
  if (!machine) return "There is no such machine.";
  const { name, cost } = game.spec.machines[machine.type];
  if (!cost) return `The ${name} cannot be sold.`;
  return {
    cost: -refundOf(game, machine.paid, machine.used),
    apply: () => removeMachine(game, machine),
  };
};

/** @type {Planner<"upgrade">} */
export const planUpgrade = (game, { id }) => {
  const farm = machineById(game, id);
  if (farm?.type !== "farm") return "Only an Egg Farm has levels.";
  const cost = game.spec.farm.levelCosts[farm.level - 1];
  if (!cost) return "This farm is at its top level.";
  return {
    cost,
    apply: () => Object.assign(farm, { level: farm.level + 1, paid: farm.paid + cost }),
  };
};

/** Trades a Manual Scanner in for an Auto Scanner on the same spot. @type {Planner<"automate">} */
export const planAutomate = (game, { id }) => {
  const manual = machineById(game, id);
  if (manual?.type !== "manual") return "Only a Manual Scanner can be replaced.";
  const price = machinePrice(game, "auto");
  const { cell, turn, kind, swapped, held, trays } = manual;
  return {
    cost: price - refundOf(game, manual.paid, manual.used),
    apply() {
      removeMachine(game, Object.assign(manual, { held: [], trays: [] }));
      const auto = addMachine(game, { type: "auto", cell, turn }, price);
      Object.assign(auto, { kind, swapped, held, trays });
    },
  };
};

/** @type {Planner<"repair">} */
export const planRepair = (game, { id }) => {
  const machine = machineById(game, id);
  if (!machine?.wear) return "There is nothing to repair.";
  return { cost: game.spec.wear.repairCost, line: "repairs", apply: () => mend(machine) };
};
