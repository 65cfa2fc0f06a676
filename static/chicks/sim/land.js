// Lots, their rocks and their slime.

import { randomSample, randomUnit, seededRandom } from "../../kit/random.js";
import { cellAt, cellX, cellY, DIRECTIONS, DX, DY, rectangle, shifted } from "./grid.js";

/** @import { Game } from "./types.js" */

/** Land ends here, which leaves room for edge facilities inside the grid's numbering. */
export const LAND_MIN = -100;
export const LAND_MAX = 120;

/** The top left cell of the lot that holds a cell. @param {Game} game @param {number} cell */
export function lotOf(game, cell) {
  const size = game.spec.land.lot;
  return cellAt(Math.floor(cellX(cell) / size) * size, Math.floor(cellY(cell) / size) * size);
}

/** @param {Game} game @param {number} cell */
export function isOwned(game, cell) {
  return game.lots.has(lotOf(game, cell));
}

/** @param {Game} game @param {number} cell */
export function isLot(game, cell) {
  const inside = [cellX(cell), cellY(cell)].every((n) => n >= LAND_MIN && n < LAND_MAX);
  return inside && lotOf(game, cell) === cell;
}

/** @param {Game} game @param {number} lot */
export function lotCells(game, lot) {
  return rectangle(lot, game.spec.land.lot, game.spec.land.lot);
}

/** @param {Game} game */
export function lotsBought(game) {
  return game.lots.size - game.spec.land.startLots ** 2;
}

/** How many Egg Farms the land feeds. Relaxed has no limit. @param {Game} game */
export function farmLimit(game) {
  return (game.spec.farm.limit ?? Infinity) + lotsBought(game);
}

/** @param {Game} game */
export function lotPrice(game) {
  const { firstPrice, priceStep, roundTo } = game.spec.land;
  return Math.floor((firstPrice * (1 + priceStep * lotsBought(game))) / roundTo) * roundTo;
}

/** The lots that touch owned land. @param {Game} game */
export function neighbouringLots(game) {
  const size = game.spec.land.lot;
  const around = [...game.lots].flatMap((lot) =>
    DIRECTIONS.map((direction) => shifted(lot, DX[direction] * size, DY[direction] * size)),
  );
  return [...new Set(around)].filter((lot) => isLot(game, lot) && !game.lots.has(lot));
}

/** @param {Game} game @param {number} lot */
export function addLot(game, lot) {
  const { rockPercentPerLot, maxRockPercent } = game.spec.land;
  game.lots.add(lot);
  const cells = lotCells(game, lot);
  const percent = Math.min(maxRockPercent, rockPercentPerLot * lotsBought(game));
  const random = seededRandom(game.seed, `rocks ${lot}`);
  for (const cell of randomSample(random, cells, Math.round((cells.length * percent) / 100))) {
    game.rocks.add(cell);
  }
}

/** Decoration, the same for a seed every time. @param {Game} game @param {number} lot */
export function slimeIn(game, lot) {
  const random = seededRandom(game.seed, `slime ${lot}`);
  return lotCells(game, lot).filter(() => randomUnit(random) * 100 < game.spec.land.slimePercent);
}
