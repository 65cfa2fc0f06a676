// The parts of the planners' factories. In a hatchery, sorted chicks go down columns 15 and 16 to
// the Truck, and the rest down column 5 to the Mixer and the Shredder. A scrapyard sorts nothing.

import { cellAt, EAST } from "../../static/chicks/sim/grid.js";
import { machineAt } from "../../static/chicks/sim/machines.js";
import {
  belts,
  boost,
  branch,
  bridge,
  build,
  commandAt,
  lot,
  move,
  order,
  sellBelts,
  swapExits,
  wires,
} from "./steps.js";

/** @import { Command } from "../../static/chicks/commands/commands.js" */
/** @import { CardId, Game, Goods } from "../../static/chicks/sim/types.js" */
/** @typedef {(game: Game) => Command | undefined} ProjectStep */

/**
 * @typedef {object} Project It is bought whole.
 * @property {ProjectStep[]} steps
 * @property {string[]} [after] The projects that it builds on.
 * @property {Goods} [serves] Contracts for these cannot be filled without it.
 * @property {CardId} [trade] It waits until that trade is taken.
 * @property {number} [payback] The days that it needs to be worth building.
 */

/**
 * Takes a farm up to a level, whatever cards have given it already.
 * @param {number} x @param {number} y @param {number} level @returns {ProjectStep[]}
 */
const upgrade = (x, y, level) =>
  Array(level - 1).fill((/** @type {Game} */ game) =>
    (machineAt(game, cellAt(x, y))?.level ?? 0) < level
      ? commandAt("upgrade", x, y)(game)
      : undefined,
  );

/** A mochi lasts 8 seconds, so this many keep a farm fed all day. */
export const MOCHI_A_FARM = 8;

/**
 * A farm on mochi at the north fence, with a scanner on each side. No belt can cross to the Mixer
 * from here, so the leftovers are burnt between the two.
 * @param {number} x @param {number} joinX Where its chicks meet the belt to the Truck.
 */
const sortingLine = (x, joinX) => [
  wires(x - 4, 6, x + 2, 6, x + 2, 0),
  build("farm", x, 0),
  ...upgrade(x, 0, 4),
  build("inbound", x + 1, -2),
  belts(x + 2, -1, x + 2, 0),
  order(x + 1, -2, { mochi: MOCHI_A_FARM }),
  build("auto", x - 2, 4),
  swapExits(x - 2, 4),
  build("auto", x + 1, 4),
  build("biomass", x - 1, 6),
  boost(x, 2, x, 3),
  boost(x, 3, x - 2, 3, x - 2, 4),
  boost(x, 3, x + 1, 3, x + 1, 4),
  boost(x, 5, x, 6),
  belts(x + 3, 5, x + 3, 9, joinX, 9),
  belts(x - 3, 5, x - 3, 9),
  bridge(x, 2, 0),
];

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
  "farm 1 level 2": { steps: upgrade(9, 8, 2) },
  "farm 1 level 3": { steps: upgrade(9, 8, 3), after: ["farm 1 level 2"] },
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
    steps: [build("farm", 6, 2, 3), ...upgrade(6, 2, 3), belts(8, 3, 8, 5, 5, 5, 5, 13)],
    after: ["scanner 1"],
  },
  "scanner 3": {
    steps: [
      wires(8, 8, 8, 5),
      build("auto", 9, 4),
      belts(8, 3, 9, 3, 9, 4),
      branch(8, 3, "overflow", EAST),
      belts(11, 5, 11, 6),
    ],
    after: ["scanner 2", "farm 2", "coal"],
    payback: 2,
  },
  "farm 2 level 4": { steps: upgrade(6, 2, 4), after: ["farm 2"], payback: 3 },
  "scanner 4": {
    steps: [
      wires(8, 5, 8, 1, 9, 1),
      build("auto", 10, 0, 2),
      swapExits(10, 0),
      belts(9, 3, 11, 3, 11, 1),
      belts(12, 0, 12, 6),
      belts(9, 0, 5, 0, 5, 5),
      boost(8, 3, 10, 3),
      branch(8, 3, "fixed", EAST),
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
      order(4, -2, { mochi: MOCHI_A_FARM }),
    ],
    after: ["farm 2", "coal"],
    payback: 2,
  },
  "farm 2 level 5": {
    steps: upgrade(6, 2, 5),
    after: ["farm 2 level 4", "fast waste", "farm 2 mochi"],
    serves: "prime",
    payback: 4,
  },
  // Its mochi rides down the chicks' belt.
  "farm 1 mochi": {
    steps: [
      move(9, 8, 11, 7, 1),
      boost(10, 7, 10, 10, 8, 10),
      boost(9, 10, 9, 12),
      wires(8, 0, 13, 0),
      build("inbound", 12, -2),
      belts(13, 0, 12, 0),
      order(12, -2, { mochi: MOCHI_A_FARM }),
    ],
    after: ["scanner 4"],
    payback: 2,
  },
  "farm 1 level 4": { steps: upgrade(11, 7, 4), after: ["farm 1 mochi"], payback: 3 },
  "farm 1 level 5": { steps: upgrade(11, 7, 5), after: ["farm 1 level 4"], payback: 6 },
  worker: {
    steps: [
      wires(9, 14, 8, 14, 8, 11, 10, 11),
      build("room", 11, 10),
      ...[bridge(13, 6, 1), bridge(12, 4, 0), bridge(10, 3, 0), bridge(10, 9, 0)],
    ],
    after: ["farm 1 mochi"],
    payback: 6,
  },
  "far bridges": { steps: [bridge(12, 13, 1), bridge(15, 11, 0)], after: ["worker"], payback: 7 },
  "line 3": {
    steps: [lot(20, 0), wires(19, 16, 19, 6), ...sortingLine(23, 20), boost(20, 9, 16, 9, 16, 20)],
    after: ["coal"],
    payback: 3,
  },
  "line 4": {
    steps: [lot(30, 0), ...sortingLine(29, 26), boost(26, 6, 26, 9, 20, 9)],
    after: ["line 3"],
    payback: 4,
  },
  "east worker": { steps: [build("room", 26, 1)], after: ["line 3"], payback: 4 },

  // The scrapyard. Each of the Shredder's three inlets takes all that one farm can make.
  "clear the floor": {
    steps: [
      (game) => ({ do: "remove", layer: "belts", cells: [...game.belts.keys()] }),
      commandAt("sell", 9, 12),
      move(9, 8, 6, 14, 1),
      belts(5, 14, 5, 20),
    ],
    after: ["farm 1 level 3", "scanner 1"],
    trade: "scrapyard",
  },
  "scrap farm 2": {
    steps: [build("farm", 4, 12), ...upgrade(4, 12, 3), belts(4, 14, 4, 20)],
    after: ["clear the floor"],
  },
  "scrap mochi": {
    steps: [
      build("inbound", 10, 20, 2),
      belts(11, 19, 11, 14, 8, 14),
      belts(9, 14, 9, 12, 6, 12),
      order(10, 20, { mochi: 2 * MOCHI_A_FARM }),
      ...[boost(5, 14, 5, 20), boost(4, 14, 4, 20)],
    ],
    after: ["scrap farm 2"],
  },
  "scrap farm 1 level 4": { steps: upgrade(6, 14, 4), after: ["scrap mochi"], payback: 2 },
  "scrap farm 2 level 4": { steps: upgrade(4, 12, 4), after: ["scrap mochi"], payback: 2 },
  "scrap worker": {
    steps: [wires(9, 14, 9, 12), build("room", 9, 10), bridge(7, 12, 1), bridge(3, 16, 1)],
    after: ["scrap mochi"],
    payback: 4,
  },
  furnace: {
    steps: [build("biomass", 0, 15), boost(4, 16, 2, 16)],
    after: ["scrap farm 2"],
    serves: "fuel",
  },
  "scrap farm 3": {
    steps: [
      lot(-10, 10),
      wires(4, 19, -5, 19),
      build("farm", -3, 18, 3),
      ...upgrade(-3, 18, 3),
      boost(-1, 19, 3, 19, 3, 20),
      build("inbound", -6, 20, 2),
      belts(-5, 19, -5, 18, -4, 18),
      order(-6, 20, { mochi: MOCHI_A_FARM }),
    ],
    after: ["clear the floor"],
    payback: 2,
  },
  "scrap farm 3 level 4": { steps: upgrade(-3, 18, 4), after: ["scrap farm 3"], payback: 2 },
  // It fills the biomass contracts, so that the others need not leave the Shredder.
  "fuel farm": {
    steps: [
      lot(-10, 0),
      build("farm", -3, 15, 3),
      ...upgrade(-3, 15, 4),
      boost(-1, 16, 0, 16),
      belts(-5, 18, -5, 16, -4, 16),
      order(-6, 20, { mochi: 2 * MOCHI_A_FARM }),
    ],
    after: ["scrap farm 3", "furnace"],
    payback: 4,
  },
};
