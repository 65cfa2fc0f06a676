/** @import { Path } from "./fences.js" */
/** @import { Board, Spec } from "./grid.js" */
import { pathEdges } from "./fences.js";
import { cellSides, upTo } from "./grid.js";

/**
 * @typedef {Spec["modes"]["wolf"]} Mode
 * @typedef {{ cells: number[], sheep: number, points: number }} Pen
 * @typedef {{ pens: Pen[], saved: number, score: number }} Tally
 */

/** @param {Mode} mode @param {number} sheep */
export function pointsForPen({ penPoints, furtherSheep }, sheep) {
  const listed = Math.min(sheep, penPoints.length);
  return (penPoints[listed - 1] ?? 0) + (sheep - listed) * furtherSheep;
}

/**
 * The closed pens, and what they are worth.
 * @param {Mode} mode @param {Board} board @param {Path[]} fences @returns {Tally}
 */
export function tallyPens(mode, board, fences) {
  const fenced = new Set(fences.flatMap((path) => pathEdges(board, path)));
  const unseen = new Set(upTo(board.width * board.height));
  /** @type {Tally} */
  const tally = { pens: [], saved: 0, score: 0 };
  for (const start of unseen) {
    const cells = [start];
    let closed = unseen.delete(start);
    for (const cell of cells) {
      for (const { edge, beyond } of cellSides(board, cell)) {
        if (fenced.has(edge)) continue;
        if (beyond === null) closed = false;
        else if (unseen.delete(beyond)) cells.push(beyond);
      }
    }
    if (!closed) continue;
    const sheep = board.sheep.filter((cell) => cells.includes(cell)).length;
    const points = pointsForPen(mode, sheep);
    tally.pens.push({ cells: cells.sort((a, b) => a - b), sheep, points });
    tally.saved += sheep;
    tally.score += points;
  }
  return tally;
}
