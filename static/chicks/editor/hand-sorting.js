// Sorting by hand: each Manual Scanner's two exits, in the order that they have on the screen.

import { cellX } from "../sim/grid.js";
import { machinesOf, outletsOf } from "../sim/machines.js";

/** @import { Game } from "../sim/types.js" */

const SORTING_KEYS = ["ad", "jl", "qe", "uo"];

/** @param {Game} game */
export function manualScannersWithExits(game) {
  return machinesOf(game, "manual").map((scanner, index) => ({
    scanner,
    ways: outletsOf(game, scanner)
      .map((port, exit) => ({
        ...port,
        send: { do: /** @type {const} */ ("send"), id: scanner.id, exit },
      }))
      .sort((a, b) => (scanner.turn % 2 ? a.cell - b.cell : cellX(a.cell) - cellX(b.cell)))
      .map((way, side) => ({ ...way, key: SORTING_KEYS[index]?.[side] ?? "" })),
  }));
}
