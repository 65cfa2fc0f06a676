// The parts of one large factory, for plans to build in any order. Sorted chicks go down column 15
// to the Truck, and the rest down column 5 to the Mixer and the Shredder.

import { cellAt, EAST } from "../../static/chicks/sim/grid.js";
import { machineAt } from "../../static/chicks/sim/machines.js";
import {
  belts,
  boost,
  bridge,
  build,
  commandAt,
  lot,
  order,
  overflow,
  plainWires,
  sellBelts,
  swapExits,
  wires,
} from "./steps.js";

/** @import { Command } from "../../static/chicks/commands/commands.js" */
/** @import { Game, Goods } from "../../static/chicks/sim/types.js" */
/** @typedef {(game: Game) => Command | undefined} ProjectStep */

/**
 * @typedef {object} Project It is bought whole.
 * @property {ProjectStep[]} steps
 * @property {string[]} [after] The projects that it builds on.
 * @property {Goods} [serves] Contracts for these cannot be filled without it.
 * @property {number} [payback] The days that it needs to be worth building.
 */

/**
 * Nothing, if a card has given the farm that level already.
 * @param {number} x @param {number} y @param {number} level @returns {ProjectStep}
 */
const upgrade = (x, y, level) => (game) =>
  (machineAt(game, cellAt(x, y))?.level ?? 0) < level
    ? commandAt("upgrade", x, y)(game)
    : undefined;

/** A mochi lasts 8 seconds, so this many keep a farm fed all day. */
const MOCHI = { mochi: 8 };

/** @type {Record<string, Project>} */
export const PROJECTS = {
  "scanner 1": {
    steps: [
      commandAt("sell", 5, 15),
      sellBelts(4, 16, 4, 19),
      belts(5, 14, 5, 16, 7, 16),
      wires(9, 15, 9, 14),
      commandAt("automate", 9, 12),
    ],
  },
  "farm 1 level 2": { steps: [upgrade(9, 8, 2)] },
  "farm 1 level 3": { steps: [upgrade(9, 8, 3)], after: ["farm 1 level 2"] },
  "farm 1 level 4": { steps: [upgrade(9, 8, 4)], after: ["farm 1 level 3"], payback: 3 },
  "shredder branch": { steps: [belts(5, 16, 5, 20)], after: ["scanner 1"], serves: "scrap" },
  "scanner 2": {
    steps: [
      wires(9, 14, 8, 14, 8, 8),
      build("auto", 7, 6, 2),
      swapExits(7, 6),
      belts(9, 10, 8, 10, 8, 7),
      belts(9, 6, 15, 6, 15, 13),
      belts(6, 6, 5, 6, 5, 13),
    ],
    after: ["scanner 1"],
  },
  coal: {
    steps: [
      wires(10, 14, 10, 16, 19, 16),
      build("inbound", 20, 14, 1),
      build("coal", 17, 14),
      belts(19, 15, 18, 15),
    ],
    after: ["scanner 1"],
  },
  sausages: {
    steps: [build("sausage", 10, 17), belts(13, 18, 14, 18, 14, 20), boost(9, 19, 9, 18, 10, 18)],
    after: ["coal"],
    serves: "sausages",
    payback: 2,
  },
  "farm 2": {
    steps: [
      build("farm", 6, 2, 3),
      upgrade(6, 2, 2),
      upgrade(6, 2, 3),
      belts(8, 3, 8, 5, 5, 5, 5, 13),
    ],
    after: ["scanner 1"],
  },
  "scanner 3": {
    steps: [
      wires(8, 8, 8, 5),
      build("auto", 9, 4),
      belts(8, 3, 9, 3, 9, 4),
      overflow(8, 3, EAST),
      belts(11, 5, 11, 6),
    ],
    after: ["scanner 2", "farm 2", "coal"],
    payback: 2,
  },
  "farm 2 level 4": { steps: [upgrade(6, 2, 4)], after: ["farm 2"], payback: 3 },
  "scanner 4": {
    steps: [
      wires(8, 5, 8, 1, 9, 1),
      build("auto", 10, 0, 2),
      swapExits(10, 0),
      belts(9, 3, 11, 3, 11, 1),
      belts(12, 0, 12, 6),
      belts(9, 0, 5, 0, 5, 5),
      boost(8, 3, 9, 3),
    ],
    after: ["scanner 3"],
    payback: 3,
  },
  "fast waste": {
    steps: [boost(8, 3, 8, 5, 5, 5, 5, 16, 7, 16, 7, 20)],
    after: ["farm 2"],
    payback: 2,
  },
  "fast scrap": { steps: [boost(5, 16, 5, 20)], after: ["shredder branch"], payback: 2 },
  "fast chicks": { steps: [boost(12, 6, 15, 6, 15, 20)], after: ["scanner 4"], payback: 3 },
  // The farm stands beside the waste belt, and eats the mochi off it.
  "farm 2 mochi": {
    steps: [
      wires(9, 14, 8, 14, 8, 0, 6, 0),
      build("inbound", 4, -2),
      belts(5, 0, 5, 5),
      order(4, -2, MOCHI),
    ],
    after: ["farm 2", "coal"],
    payback: 2,
  },
  "farm 2 level 5": {
    steps: [upgrade(6, 2, 5)],
    after: ["farm 2 level 4", "fast waste", "farm 2 mochi"],
    serves: "prime",
    payback: 4,
  },
  biomass: {
    steps: [build("biomass", 1, 16), boost(5, 16, 5, 17, 3, 17)],
    after: ["scanner 1", "shredder branch"],
    serves: "fuel",
  },
  worker: {
    steps: [
      wires(9, 14, 8, 14, 8, 11, 10, 11),
      build("room", 11, 10),
      bridge(11, 6, 1),
      bridge(10, 3, 0),
    ],
    after: ["coal"],
    payback: 6,
  },
  "far bridges": { steps: [bridge(12, 13, 1), bridge(15, 11, 0)], after: ["worker"], payback: 7 },
  "scrap farm": {
    steps: [
      lot(-10, 10),
      wires(4, 19, -3, 19),
      build("farm", -3, 18, 3),
      upgrade(-3, 18, 2),
      upgrade(-3, 18, 3),
      upgrade(-3, 18, 4),
      boost(-1, 19, 3, 19, 3, 20),
    ],
    payback: 4,
  },
  "scrap farm mochi": {
    steps: [build("inbound", -5, 20, 2), belts(-4, 19, -4, 18), order(-5, 20, MOCHI)],
    after: ["scrap farm"],
    payback: 2,
  },
  "scrap farm fuel": { steps: [boost(0, 19, 0, 18, 1, 18)], after: ["scrap farm", "biomass"] },
  "west worker": {
    steps: [plainWires(-1, 18, -1, 17), build("room", -2, 15)],
    after: ["scrap farm"],
    payback: 7,
  },
  // For those who have nowhere to send its leftovers: the Truck fines them, but the chicks count.
  "unsorted farm": {
    steps: [
      lot(20, 0),
      build("farm", 22, 4, 1),
      upgrade(22, 4, 2),
      upgrade(22, 4, 3),
      belts(21, 4, 15, 4, 15, 6),
    ],
    after: ["scanner 2", "fast chicks"],
    payback: 4,
  },
  // No belt can cross to the Mixer from here, so the leftovers are burnt.
  "east lines": {
    steps: [
      lot(20, 0),
      wires(19, 16, 19, 4),
      build("farm", 22, 4, 1),
      upgrade(22, 4, 2),
      upgrade(22, 4, 3),
      upgrade(22, 4, 4),
      build("auto", 18, 2, 1),
      build("auto", 18, 6, 1),
      swapExits(18, 6),
      build("biomass", 24, 3),
      belts(21, 4, 21, 2, 19, 2),
      belts(21, 4, 21, 6, 19, 6),
      belts(18, 4, 15, 4, 15, 6),
      belts(18, 5, 18, 4),
      belts(18, 1, 25, 1, 25, 3),
      belts(18, 8, 25, 8, 25, 5),
    ],
    after: ["scanner 2", "coal", "fast chicks"],
    payback: 4,
  },
};
