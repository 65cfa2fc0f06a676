// For a board too large to search through: does as a player would, and moves a stretch of wall at
// a time. It is simulated annealing on fixed dice, and proves nothing.

/** @import { Random } from "../../kit/random.js" */
/** @import { Board } from "../rules/grid.js" */
/** @import { BestSearch } from "./best.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Region } from "./region.js" */
import { randomIndex, randomUnit, seededRandom } from "../../kit/random.js";
import { pointsForPen } from "../rules/pens.js";
import { regionBoundary, regionParts, rowsOf } from "./region.js";

/** In sheep: what a fence in hand is worth, and the most that an early step may give up. */
const SPARE_FENCE = 0.5;
const FIRST_SETBACK = 4;

/** The widest patch of cells, and the most overhang, in one step. */
const PATCH_SIDE = 3;
const PATCH_SLACK = 5;

/**
 * The region with a small rectangle taken in or given up.
 * @param {Board} board @param {Region} region @param {Random} random
 */
function withRandomPatch({ width, height }, region, random) {
  const [[left, right], [top, bottom]] = [width, height].map((side) => {
    const span = 1 + randomIndex(random, PATCH_SIDE);
    const from = randomIndex(random, side + span - 1) - span + 1;
    return [Math.max(0, from), Math.min(side, from + span)];
  });
  const mask = (1 << right) - (1 << left);
  const fill = randomIndex(random, 2) * mask;
  return {
    rows: region.map((row, y) => (y >= top && y < bottom ? (row & ~mask) | fill : row)),
    touches: (/** @type {number[]} */ [x, y]) => x >= left && x <= right && y >= top && y <= bottom,
  };
}

/** Raises the search's score if it can, and pauses after each step. @param {BestSearch} search */
export function* stretchPens(search) {
  const { mode, board, budget, covers } = search;
  const random = seededRandom("stretch");
  /** @type {(score: number, fences: number) => number} */
  const worth = (score, fences) => score / mode.furtherSheep - SPARE_FENCE * fences;
  const penned = search.tally(search.pieces).pens.flatMap((pen) => (pen.sheep ? pen.cells : []));
  let held = { rows: rowsOf(board, penned), pieces: search.pieces, score: search.score };
  budget.grant(budget.limits.nodesToStretch);

  while (!budget.spent) {
    yield;
    budget.used += 20;
    const { rows, touches } = withRandomPatch(board, held.rows, random);
    const { edges } = regionBoundary(board, rows);
    if (edges.some((edge) => board.bushes.includes(edge))) continue;
    const heat = (budget.end - budget.used) / budget.limits.nodesToStretch;
    const leastWorth =
      worth(held.score, held.pieces.length) - FIRST_SETBACK * heat * randomUnit(random) ** 3;
    const kept = held.pieces.filter(
      (piece) => !piece.path.some(touches) && piece.edges.some((edge) => edges.includes(edge)),
    );
    const bestCase = regionParts(rows, search.sheep).reduce(
      (sum, { sheep }) => sum + pointsForPen(mode, sheep),
      0,
    );
    if (worth(bestCase, kept.length) < leastWorth) continue;
    const consider = (/** @type {Piece[]} */ pieces) => {
      if (worth(bestCase, pieces.length) < leastWorth) return false;
      const { score } = search.tally(pieces);
      if (score > search.score) search.keepIfBetter(pieces);
      if (worth(score, pieces.length) >= leastWorth) held = { rows, pieces: [...pieces], score };
      return true;
    };
    covers.tryEach(edges, randomIndex(random, PATCH_SLACK + 1), consider, kept);
  }
}
