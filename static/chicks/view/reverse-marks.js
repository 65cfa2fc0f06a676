// Shows where a tap would reverse a conveyor, what it would do, and what it has just done.

import { runEndingAt } from "../editor/run-ends.js";
import { feedingSides, runThrough } from "../sim/belts.js";
import { opposite } from "../sim/grid.js";
import { middleOf } from "./brush.js";

/** @import { Editor } from "../editor/editor.js" */
/** @import { Belt } from "../sim/types.js" */
/** @import { Brush } from "./brush.js" */

/**
 * @param {Brush} brush @param {Belt[]} run @param {(belt: Belt) => number} wayOf
 * @param {string} colour
 */
function paintRunArrows(brush, run, wayOf, colour) {
  for (const belt of run) {
    brush.fillCells([belt.cell], `${colour}55`);
    brush.triangle(middleOf(belt.cell), wayOf(belt), colour, 0.34);
  }
}

/** Gives its label, if any. @param {Brush} brush @param {Editor} editor @param {number[]} ends */
export function paintReverseMarks(brush, editor, ends) {
  const { game, cursor, hovering } = editor;
  const reversedCell = editor.message?.reversed;
  const endsReverse = ends.filter((cell) => editor.tapWouldReverse(cell));
  brush.stampAll("reverse", endsReverse.map(middleOf), 0.62);
  const reversed = reversedCell === undefined ? undefined : game.belts.get(reversedCell);
  if (reversed) {
    paintRunArrows(brush, runThrough(game, reversed), ({ exits }) => exits[0], "#ff9a2b");
  }
  const isPointing = hovering && cursor !== undefined && cursor !== reversedCell;
  const run = isPointing && editor.tapWouldReverse(cursor) ? runEndingAt(game, cursor) : [];
  /** @param {Belt} belt */
  const backwards = ({ cell, exits }) => feedingSides(game, cell)[0] ?? opposite(exits[0]);
  paintRunArrows(brush, run, backwards, "#fffaf0");
  const labelled = run.length > 0 ? cursor : reversed?.cell;
  if (labelled === undefined) return [];
  const { x, y } = middleOf(labelled);
  const above = { x, y: y - 0.5 - 10 / brush.camera.scale };
  return [{ text: run.length > 0 ? "Click to reverse" : "Reversed", at: above, pixels: 12 }];
}
