// A large, busy factory to measure.

import { addBelt, makeItem, TILE } from "../../static/chicks/sim/belts.js";
import { startDay } from "../../static/chicks/sim/day.js";
import { cellAt, directionTo, rectangle } from "../../static/chicks/sim/grid.js";
import { lotOf } from "../../static/chicks/sim/land.js";
import { addMachine } from "../../static/chicks/sim/machines.js";
import { newGame, pathOf } from "../../static/chicks/sim/start.js";
import { spec } from "./spec.js";

/** @import { Game } from "../../static/chicks/sim/types.js" */

const LINE_CELLS = 100;

/**
 * A top-level farm, then 100 conveyor cells with an item on each, then a Biomass Generator that
 * powers a Maintenance Room. Nothing on it ever queues.
 * @param {Game} game @param {number} x @param {number} y
 */
function addLine(game, x, y) {
  const farm = addMachine(game, { type: "farm", cell: cellAt(x, y - 1), turn: 3 }, 0);
  Object.assign(farm, { level: 5, timer: 400 });
  const path = pathOf([
    x + 2,
    y,
    x + 34,
    y,
    x + 34,
    y + 1,
    x + 2,
    y + 1,
    x + 2,
    y + 2,
    x + 36,
    y + 2,
  ]);
  for (const [index, cell] of path.slice(0, LINE_CELLS).entries()) {
    const belt = addBelt(game, cell, "boost", directionTo(cell, path[index + 1]));
    const heading = directionTo(path[index - 1] ?? cell - 1, cell);
    const item = makeItem(game, index % 2 ? "male" : "female");
    belt.items.push(Object.assign(item, { heading, at: Math.round(TILE / 2) }));
  }
  addMachine(game, { type: "biomass", cell: cellAt(x + 36, y), turn: 0 }, 0);
  addMachine(game, { type: "room", cell: cellAt(x + 39, y), turn: 0 }, 0);
  game.wires.set(cellAt(x + 39, y), { cell: cellAt(x + 39, y), type: "wire", used: true });
}

/**
 * The starting factory and, beside it, this many more conveyor cells and items.
 * @param {number} cells
 */
export function busyFactory(cells) {
  const game = newGame(spec, "bench");
  const lines = cells / LINE_CELLS;
  const columns = lines > 20 ? 4 : 1;
  for (let line = 0; line < lines; line++) {
    // Columns lie on both sides of the starting land.
    const x = [30, -43, 73, -86][line % columns];
    const y = 4 * Math.floor(line / columns) - 2 * (lines / columns) + 11;
    addLine(game, x, y);
    for (const cell of rectangle(cellAt(x, y - 1), 41, 4)) game.lots.add(lotOf(game, cell));
  }
  startDay(game);
  return game;
}
