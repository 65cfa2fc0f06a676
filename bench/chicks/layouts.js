// Where the player who follows the advice puts what each tip names.

import { MOCHI_A_FARM, PROJECTS } from "./projects.js";
import {
  belts,
  boost,
  bridge,
  build,
  commandAt,
  lot,
  move,
  order,
  swapExits,
  wires,
} from "./steps.js";

/** @import { ProjectStep } from "./projects.js" */
/** @typedef {[RegExp, ProjectStep[]]} Layout The words of a tip, and what it builds, once. */

/**
 * For a farm on a bought lot. No belt can cross to the Mixer from there, so leftovers are burnt.
 * @param {number} farm Its number. @param {number} x @param {ProjectStep[]} approach
 * @returns {Layout[]}
 */
const farLine = (farm, x, ...approach) => [
  [
    new RegExp(`feeds only ${farm - 1} Egg Farms`),
    [
      ...[...approach, wires(x - 4, 6, x + 2, 6, x + 2, 0)],
      ...[build("farm", x, 0), build("auto", x + 1, 4), build("biomass", x - 1, 6)],
      ...[boost(x, 2, x, 3, x + 1, 3, x + 1, 4), boost(x, 5, x, 6), bridge(x, 2, 0)],
      belts(x + 3, 5, x + 3, 9, x - 3, 9),
    ],
  ],
  [
    new RegExp(`Egg Farm ${farm} .* get sorted`),
    [
      build("auto", x - 2, 4),
      swapExits(x - 2, 4),
      boost(x, 3, x - 2, 3, x - 2, 4),
      belts(x - 3, 5, x - 3, 9),
    ],
  ],
  [
    new RegExp(`Speed up Egg Farm ${farm}`),
    [
      build("inbound", x + 1, -2),
      belts(x + 2, -1, x + 2, 0),
      order(x + 1, -2, { mochi: MOCHI_A_FARM }),
    ],
  ],
];

/** The first wires, Boost and all fuel wait for advice of their own. @type {Layout[]} */
export const LAYOUTS = [
  [/belt straight on to the Mixer/, [commandAt("sell", 5, 15), belts(5, 14, 5, 16, 7, 16)]],
  [/conveyor into the Shredder/, [belts(5, 16, 5, 20)]],
  [
    /second Egg Farm and Auto Scanner/,
    [
      wires(9, 14, 8, 14, 8, 5),
      ...[build("auto", 9, 4), belts(11, 5, 11, 6, 15, 6, 15, 13), belts(8, 5, 5, 5, 5, 13)],
      ...[build("farm", 6, 2, 3), belts(8, 3, 9, 3, 9, 4)],
      // Out of the way of scanners to come, and beside a belt that can bring mochi.
      ...[move(9, 8, 11, 7, 1), belts(10, 7, 10, 10, 9, 10)],
    ],
  ],
  [/add a Coal Generator and an Inbound Truck/, PROJECTS.coal.steps],
  [
    /Build a Sausage Machine/,
    [build("sausage", 10, 17), belts(13, 18, 14, 18, 14, 20), belts(9, 19, 9, 18, 10, 18)],
  ],
  [/Egg Farm 1 .* get sorted/, PROJECTS["scanner 2"].steps],
  [
    /Egg Farm 2 .* get sorted/,
    [
      ...[wires(9, 14, 8, 14, 8, 1, 9, 1), build("auto", 10, 0, 2), swapExits(10, 0)],
      ...[belts(9, 3, 11, 3, 11, 1), belts(12, 0, 12, 6), belts(9, 0, 5, 0, 5, 5)],
    ],
  ],
  [
    /Speed up Egg Farm 1/,
    [
      ...[wires(9, 14, 8, 14, 8, 0, 13, 0), build("inbound", 12, -2)],
      ...[belts(13, 0, 12, 0, 12, 6), order(12, -2, { mochi: MOCHI_A_FARM })],
    ],
  ],
  [/Speed up Egg Farm 2/, PROJECTS["farm 2 mochi"].steps],
  [/Maintenance Room/, [...PROJECTS.worker.steps, ...PROJECTS["far bridges"].steps]],
  ...farLine(3, 23, lot(20, 0), wires(19, 16, 19, 6), boost(20, 9, 16, 9, 16, 20)),
  ...farLine(4, 29, lot(30, 0)),
];
