// Commands that do a morning's chore for the whole factory at once.

import { branchChoices, feedingSides, isInletFed, machinesFedFrom } from "../sim/belts.js";
import { beside, opposite } from "../sim/grid.js";
import { handlesKind } from "../sim/intake.js";
import { mixerTakes } from "../sim/kitchen.js";
import { inletsOf, machinesOf, outletsOf } from "../sim/machines.js";
import { isScanner } from "../sim/scanners.js";
import { truckBuys, wantedChick } from "../sim/shipping.js";
import { statusOf } from "../sim/status.js";
import { isWorn, mend } from "../sim/wear.js";

/** @import { Game, Kind, Machine } from "../sim/types.js" */
/** @import { Planner } from "./commands.js" */

/**
 * The machines that a kind of chick from a farm can come to.
 * @param {Game} game @param {Machine} farm @param {Kind} kind
 */
function journeyOf(game, farm, kind) {
  const stops = new Set([farm]);
  for (const stop of stops) {
    if (stop !== farm && !isScanner(stop)) continue;
    const exit = stop === farm || stop.kind === kind ? 0 : 1;
    for (const next of machinesFedFrom(game, outletsOf(game, stop)[exit])) stops.add(next);
  }
  return [...stops];
}

/**
 * The scanners of each line that ships only the chicks that the Truck does not want.
 * @param {Game} game
 */
export function scannersToSwap(game) {
  const wanted = wantedChick(game);
  const [truck] = machinesOf(game, "truck");
  const stops = machinesOf(game, "farm").flatMap((farm) => {
    const right = journeyOf(game, farm, wanted);
    const wrong = journeyOf(game, farm, wanted === "male" ? "female" : "male");
    return wrong.includes(truck) && !right.includes(truck) ? [...wrong, ...right] : [];
  });
  return [...new Set(stops)].filter(isScanner);
}

/**
 * For each layout, the machines that each cell's conveyor leads to.
 * @type {WeakMap<object, Map<number, Machine[]>>}
 */
const goalsByLayout = new WeakMap();

/**
 * It walks back from each machine, which is far less work than on from each cell.
 * @param {Game} game
 */
function goalsByCell(game) {
  /** @type {Map<number, Machine[]>} */
  const goals = new Map();
  for (const machine of game.machines) {
    const inlets = inletsOf(game, machine).filter((port) => isInletFed(game, port));
    const cells = new Set(inlets.map(({ cell }) => cell));
    for (const cell of cells) {
      goals.set(cell, [...(goals.get(cell) ?? []), machine]);
      for (const side of feedingSides(game, cell)) {
        const belt = game.belts.get(beside(cell, side));
        const fixedWay = belt?.mode === "fixed" ? branchChoices(game, belt)[0] : undefined;
        if (belt && (fixedWay ?? opposite(side)) === opposite(side)) cells.add(belt.cell);
      }
    }
  }
  return goals;
}

/** @param {Game} game @param {Machine} machine @param {Kind} kind */
function isFinedOrJams(game, machine, kind) {
  if (machine.type === "truck") return !truckBuys(game, kind);
  if (machine.type === "mixer") return !mixerTakes(kind);
  return !handlesKind(game, machine, kind);
}

/**
 * The items on conveyors, or waiting at outlets, that are heading for a fine or a jam.
 * @param {Game} game
 */
export function straysOf(game) {
  const goals = goalsByLayout.get(game.cache) ?? goalsByCell(game);
  goalsByLayout.set(game.cache, goals);
  const trays = game.machines.flatMap((machine) =>
    outletsOf(game, machine).map(({ cell }, exit) => ({ cell, items: machine.trays[exit] })),
  );
  return [...game.belts.values(), ...trays].flatMap(({ cell, items }) =>
    items
      .filter(({ kind }) => goals.get(cell)?.some((goal) => isFinedOrJams(game, goal, kind)))
      .map((item) => ({ item, queue: items })),
  );
}

/** @type {Planner<"clearStrays">} */
export const planClearStrays = (game) => {
  const strays = straysOf(game);
  if (strays.length === 0) return "Nothing on the conveyors is heading for a fine or a jam.";
  return {
    apply() {
      for (const { item, queue } of strays) queue.splice(queue.indexOf(item), 1);
      game.tally.gone += strays.length;
    },
  };
};

/** The broken, and the worn that no worker will mend. @param {Game} game */
export function machinesToRepair(game) {
  return game.machines.filter((machine) => {
    const { fault } = statusOf(game, machine);
    // A status names one fault, so another can hide the wear.
    return machine.brokeOn || fault === "worn" || (fault && isWorn(game, machine));
  });
}

/** @type {Planner<"repairAll">} */
export const planRepairAll = (game) => {
  const machines = machinesToRepair(game);
  if (machines.length === 0) return "There is nothing to repair.";
  const cost = machines.length * game.spec.wear.repairCost;
  return { cost, line: "repairs", apply: () => machines.forEach(mend) };
};
