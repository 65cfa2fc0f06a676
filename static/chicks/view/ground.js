// The part of the picture that only building changes: meadow, floor, fence, belt beds and wires.

import { randomBetween, seededRandom } from "../../kit/random.js";
import { beside, cellAt, cellX, cellY, DIRECTIONS, DX, DY, shifted } from "../sim/grid.js";
import { isOwned, lotCells, slimeIn } from "../sim/land.js";
import { machineAt, sizeOf } from "../sim/machines.js";
import { across, middleOf, toward } from "./brush.js";
import { paintBeltBeds } from "./conveyors.js";

/** @import { Game, Machine } from "../sim/types.js" */
/** @import { Brush, Point } from "./brush.js" */

const DAYLIGHT = {
  grass: "#a3cc7a",
  tuft: "#86b560",
  gravel: "#cfc7a8",
  floor: "#f1e6cb",
  tile: "#eadcbc",
};
const DUSK = {
  grass: "#2c4230",
  tuft: "#3c5940",
  gravel: "#36362f",
  floor: "#4a463f",
  tile: "#514c44",
};
const WIRE_LOOKS = {
  wire: { sheath: "#7a3f10", core: "#f39a3d", width: 0.13 },
  insulated: { sheath: "#1d6fb8", core: "#dff3ff", width: 0.2 },
};
/** Below this many pixels to a cell, decoration is only noise. */
const MIN_SCALE_FOR_DETAIL = 8;
const GRAVEL_WIDTH = 2.25;

/** @param {Brush} brush @param {Game} game @param {string} tuftColour */
function paintMeadow(brush, game, tuftColour) {
  const { left, top, right, bottom } = brush.box;
  const patch = 5;
  const [tufts, trees] = [/** @type {Point[][]} */ ([]), /** @type {Point[]} */ ([])];
  for (let row = Math.floor(top / patch) - 1; row * patch < bottom + 1; row++) {
    for (let column = Math.floor(left / patch) - 1; column * patch < right + 1; column++) {
      const random = seededRandom(game.seed, `meadow ${column} ${row}`);
      const [tree, ...blades] = Array.from({ length: 5 }, () => ({
        x: patch * randomBetween(random, column, column + 1),
        y: patch * randomBetween(random, row, row + 1),
      }));
      const cell = cellAt(Math.floor(tree.x), Math.floor(tree.y));
      const near = [-4, 4].flatMap((dx) => [-4, 4].map((dy) => shifted(cell, dx, dy)));
      if (!near.some((other) => isOwned(game, other))) trees.push(tree);
      for (const { x, y } of blades) {
        tufts.push([
          { x: x - 0.14, y: y - 0.2 },
          { x, y },
          { x: x + 0.12, y: y - 0.28 },
        ]);
      }
    }
  }
  brush.stroke(tufts, tuftColour, 0.08);
  brush.stampAll("tree", trees, 2);
}

/** Edge facilities stand on it. @param {Brush} brush @param {Game} game @param {string} colour */
function paintGravel(brush, { lots, spec }, colour) {
  const side = spec.land.lot + 2 * GRAVEL_WIDTH;
  const boxes = [...lots].map((lot) => [
    cellX(lot) - GRAVEL_WIDTH,
    cellY(lot) - GRAVEL_WIDTH,
    side,
    side,
  ]);
  brush.fillBoxes(boxes, 1.2, colour);
}

/** @param {Game} game @param {Machine} machine */
function shadowBox(game, machine) {
  const [width, height] = sizeOf(game, machine);
  return [cellX(machine.cell) + 0.1, cellY(machine.cell) + 0.25, width, height - 0.13];
}

/** @param {Brush} brush @param {Game} game @param {number[]} lots */
function paintFence(brush, game, lots) {
  const size = game.spec.land.lot;
  const rails = lots.flatMap((lot) => {
    const middle = { x: cellX(lot) + size / 2, y: cellY(lot) + size / 2 };
    return DIRECTIONS.filter(
      (side) => !game.lots.has(shifted(lot, DX[side] * size, DY[side] * size)),
    ).map((side) => across(toward(middle, side, size / 2), side, size / 2));
  });
  brush.stroke(rails, "#a87b42", 0.14);
  brush.stroke(rails, "#7c5228", 0.28, 1);
}

/** Wires run off centre, so that they leave a belt's items in view. @param {number} cell */
export function wirePoint(cell) {
  return { x: cellX(cell) + 0.7, y: cellY(cell) + 0.7 };
}

/** @param {Brush} brush @param {Game} game */
export function paintWires(brush, game) {
  for (const [type, { sheath, core, width }] of Object.entries(WIRE_LOOKS)) {
    const lines = [...game.wires.values()]
      .filter((wire) => wire.type === type && brush.isInView(wire.cell))
      .flatMap(({ cell }) =>
        DIRECTIONS.map((side) => {
          const next = beside(cell, side);
          const reach = game.wires.has(next) ? 0.5 : machineAt(game, next) ? 0.9 : 0.02;
          return [wirePoint(cell), toward(wirePoint(cell), side, reach)];
        }),
      );
    brush.stroke(lines, sheath, width);
    brush.stroke(lines, core, 0.06);
  }
}

/** @param {Brush} brush @param {Game} game @param {boolean} dark */
export function paintGround(brush, game, dark) {
  const { grass, tuft, gravel, floor, tile } = dark ? DUSK : DAYLIGHT;
  const size = game.spec.land.lot;
  const lots = [...game.lots].filter((lot) => brush.isInView(lot, size));
  const detailed = brush.camera.scale >= MIN_SCALE_FOR_DETAIL;
  brush.fillView(grass);
  if (detailed) paintMeadow(brush, game, tuft);
  paintGravel(brush, game, gravel);
  brush.fillCells(lots, floor, size);
  if (detailed) {
    const cells = lots.flatMap((lot) => lotCells(game, lot));
    const chequers = cells.filter((cell) => (cellX(cell) + cellY(cell)) % 2);
    brush.fillCells(chequers, tile);
    brush.stampAll("slime", lots.flatMap((lot) => slimeIn(game, lot)).map(middleOf), 1);
  }
  paintFence(brush, game, lots);
  brush.stampAll("rock", [...game.rocks].map(middleOf), 1);
  const shadows = game.machines.map((machine) => shadowBox(game, machine));
  brush.fillBoxes(shadows, 0.35, "#00000026");
  paintBeltBeds(brush, game);
  paintWires(brush, game);
}
