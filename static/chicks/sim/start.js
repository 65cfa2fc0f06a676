// A new game and its starting factory.

import { seededRandom } from "../../kit/random.js";
import { addBelt } from "./belts.js";
import { drawContracts } from "./contracts.js";
import { cellAt, directionTo, pathThrough } from "./grid.js";
import { addMachine } from "./machines.js";
import { LATEST_EDITION, specFor } from "./modes.js";

/** @import { Game, MachineType, Mode, Spec } from "./types.js" */

/** Type, x, y and turn, oldest first. @type {[MachineType, number, number, number][]} */
const STARTING_MACHINES = [
  ["starter", 8, 16, 0],
  ["mixer", 7, 20, 2],
  ["shredder", 3, 20, 2],
  ["truck", 14, 20, 2],
  ["farm", 9, 8, 0],
  ["manual", 9, 12, 0],
  ["manual", 5, 15, 0],
];

// Waypoints, as x and y in turn. A belt's last one is inside the machine that it feeds.
const STARTING_BELTS = [
  [9, 10, 9, 12],
  [11, 13, 15, 13, 15, 20],
  [8, 13, 5, 13, 5, 15],
  [7, 16, 7, 20],
  [4, 16, 4, 20],
];
const STARTING_WIRES = [
  [8, 18, 8, 19],
  [5, 19, 14, 19],
];

/** The cells through waypoints given as x, y, x, y and so on. @param {number[]} numbers */
export function pathOf(numbers) {
  return pathThrough(
    numbers.flatMap((x, index) => (index % 2 ? [] : cellAt(x, numbers[index + 1]))),
  );
}

/** Bare land. @param {Spec} anySpec @param {string} seed @param {Mode} [mode] @returns {Game} */
export function emptyGame(anySpec, seed, mode = "relaxed", edition = LATEST_EDITION) {
  const spec = specFor(anySpec, mode, edition);
  const { lot, startLots } = spec.land;
  const lots = Array.from({ length: startLots ** 2 }, (_, index) =>
    cellAt((index % startLots) * lot, Math.floor(index / startLots) * lot),
  );
  return {
    seed,
    mode,
    edition: mode === "standard" ? edition : 1,
    day: 1,
    phase: "build",
    tick: 0,
    cash: spec.startCash,
    nextId: 1,
    random: { eggs: seededRandom(seed, "eggs"), scrap: seededRandom(seed, "scrap") },
    lots: new Set(lots),
    rocks: new Set(),
    belts: new Map(),
    wires: new Map(),
    bridges: [],
    machines: [],
    cards: {},
    offer: [],
    contracts: drawContracts(spec, seed),
    ledger: {},
    totals: {},
    history: [],
    lost: [],
    tally: { made: 0, gone: 0 },
    spec,
    cache: {},
    events: [],
  };
}

/** @param {Spec} spec @param {string} seed @param {Mode} [mode] */
export function newGame(spec, seed, mode = "relaxed", edition = LATEST_EDITION) {
  const game = emptyGame(spec, seed, mode, edition);
  for (const [type, x, y, turn] of STARTING_MACHINES) {
    addMachine(game, { type, cell: cellAt(x, y), turn }, spec.machines[type].cost ?? 0).used = true;
  }
  game.machines[game.machines.length - 1].kind = "male";
  for (const path of STARTING_BELTS.map(pathOf)) {
    for (const [index, cell] of path.slice(0, -1).entries()) {
      addBelt(game, cell, "belt", directionTo(cell, path[index + 1])).used = true;
    }
  }
  for (const cell of STARTING_WIRES.flatMap(pathOf))
    game.wires.set(cell, { cell, type: "wire", used: true });
  return game;
}
