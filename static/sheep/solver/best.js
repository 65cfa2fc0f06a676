/** @import { Move } from "../rules/game.js" */
/** @import { Board, Spec } from "../rules/grid.js" */
/** @import { Mode } from "../rules/pens.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Region } from "./region.js" */
import { edgeEnds } from "../rules/grid.js";
import { pointsForPen, tallyPens } from "../rules/pens.js";
import { CoverSearch } from "./cover.js";
import { PerimeterTable } from "./perimeter.js";
import { Budget, movesFor, piecesByEdge, stockOf } from "./pieces.js";
import { regionBoundary, regionParts, rowsOf } from "./region.js";
import { stretchPens } from "./stretch.js";
import { WasteBound } from "./waste.js";

/**
 * Why running out of regions is a proof. Since a player may pass, any legal set of the rolled
 * fences is a game. Take the best, and keep only the fences on the outline of those enclosed parts
 * that hold sheep. That may merge pens, which never lowers the score, as a pen is worth at least
 * its halves. So some best game is a region with sheep in every part, and a cover of its boundary
 * with no spare fence. The search tries every such pair that might beat the best so far, and
 * scores it by the game's own rules, because an overhang can split a pen.
 * The same holds from the middle of a game: the fences that stand are all kept, and cover their
 * part of a boundary for nothing.
 *
 * @typedef {{ score: number, moves: Move[], proved: boolean, nodes: number }} Best
 */

export class BestSearch {
  score = 0;
  /** @type {Piece[]} */
  pieces = [];
  /** Whether the last sweep left a region that might have won unsettled. */
  doubtful = false;
  /** The count of nodes at which this sweep stops. */
  sweepEnd = 0;

  /**
   * @param {Spec} spec @param {Mode} mode @param {Board} board @param {number[]} faces
   * @param {Piece[][]} piecesOver None of them may clash with a standing fence.
   * @param {Piece[]} standing Fences placed before these faces were rolled.
   */
  constructor(spec, mode, board, faces, piecesOver, standing = []) {
    this.standing = standing.map(({ path }) => path);
    this.fenced = standing.flatMap(({ edges }) => edges);
    this.mode = mode;
    this.board = board;
    this.budget = new Budget(spec.solver);
    this.sheep = rowsOf(board, board.sheep);
    this.table = new PerimeterTable(board, this.fenced);
    this.waste = new WasteBound(piecesOver, stockOf(spec, faces), this.budget);
    this.covers = new CoverSearch(piecesOver, stockOf(spec, faces), this.budget);
    this.length = faces.reduce((sum, face) => sum + spec.fences[face - 1].path.length - 1, 0);
  }

  /** The fewest further sheep with which a region could win. @param {Region} region */
  sheepWanted(region) {
    const whole = region.length === this.board.height;
    let banked = 0;
    let growing = 0;
    for (const { sheep, open } of regionParts(region, this.sheep)) {
      if (open && !whole) growing += sheep;
      else if (sheep === 0) return Infinity;
      else banked += pointsForPen(this.mode, sheep);
    }
    let wanted = 0;
    while (banked + pointsForPen(this.mode, growing + wanted) <= this.score) wanted++;
    return wanted;
  }

  /** @param {Piece[]} pieces */
  tally(pieces) {
    this.budget.used += 300;
    const fences = pieces.map(({ path }) => path);
    return tallyPens(this.mode, this.board, [...this.standing, ...fences]);
  }

  /**
   * Whether the standing fences cut a region into pens too small to win, however it is closed.
   * @param {number[]} gaps The part of its boundary that is still open.
   */
  isSplitTooSmall(gaps) {
    if (this.standing.length === 0) return false;
    this.budget.used += 300;
    const closed = [...this.standing, ...gaps.map((edge) => edgeEnds(this.board, edge))];
    return tallyPens(this.mode, this.board, closed).score <= this.score;
  }

  /** @param {Piece[]} pieces */
  keepIfBetter(pieces) {
    const { score } = this.tally(pieces);
    if (score <= this.score) return false;
    this.score = score;
    this.pieces = [...pieces];
    return true;
  }

  /**
   * Looks for a better game among the regions that start with these rows.
   * @param {Region} region
   * @param {number} allowance The edges left for the rest of the boundary and all overhang.
   * @param {number} wasted The overhang that the rows before the last already force.
   * @returns {Generator<void, boolean>}
   */
  *sweep(region, allowance, wasted) {
    const { board, table, budget } = this;
    const y = region.length;
    const above = region.at(-1) ?? 0;
    const wanted = this.sheepWanted(region);
    const slack = allowance - table.needed(y * board.width, above, wanted);
    budget.used += 20;
    if (slack < wasted) return false;
    yield;

    const { edges: boundary, known } = regionBoundary(board, region);
    const edges = boundary.filter((edge) => !this.fenced.includes(edge));
    const waste = this.waste.least(edges, known, wasted, slack);
    if (waste > slack) return false;
    if (y === board.height) {
      if (this.isSplitTooSmall(edges)) return false;
      const outcome = this.covers.tryEach(edges, slack, (pieces) => this.keepIfBetter(pieces));
      this.doubtful ||= outcome === "gave up";
      return outcome === "taken";
    }
    for (const { row, added } of table.rowChoices(y, above, wanted, allowance - waste)) {
      if (yield* this.sweep([...region, row], allowance - added, waste)) return true;
      if (budget.used >= this.sweepEnd) return false;
    }
    return false;
  }

  /** Glances at short, snug pens, then looks longer. Only the last sweep is thorough. */
  *improve() {
    const { budget, length } = this;
    const least = this.table.needed(0, 0, this.sheepWanted([]));
    for (const glance of budget.limits.nodesPerGlance) {
      for (let allowance = least; allowance + 1 < length && !budget.spent; allowance += 2) {
        this.sweepEnd = budget.used + glance;
        if (yield* this.sweep([], allowance, 0)) return true;
      }
    }
    this.doubtful = false;
    this.sweepEnd = budget.end;
    return !budget.spent && (yield* this.sweep([], length, 0));
  }

  /**
   * Improves until it cannot, and says whether that is a proof.
   * @param {number} nodes
   * @param {number} ceiling A score that is known not to be beaten.
   */
  *prove(nodes, ceiling = Infinity) {
    this.budget.grant(nodes);
    while (this.score < ceiling && (yield* this.improve())) yield;
    return this.score === ceiling || (!this.budget.spent && !this.doubtful);
  }
}

/**
 * The best game for a board and its dice. It yields wherever the page may take a turn.
 * @param {Spec} spec @param {Mode} mode @param {Board} board @param {number[]} faces
 * @returns {Generator<void, Best>}
 */
export function* findBest(spec, mode, board, faces) {
  const piecesOver = yield* piecesByEdge(spec, board, faces);
  const search = new BestSearch(spec, mode, board, faces, piecesOver);
  yield* search.table.fill();
  let proved = yield* search.prove(spec.solver.nodes);
  if (!proved) {
    yield* stretchPens(search);
    // A higher score leaves fewer regions to rule out.
    proved = yield* search.prove(spec.solver.nodesToRecheck);
  }

  const moves = movesFor(faces, search.pieces);
  return { score: search.score, moves, proved, nodes: search.budget.used };
}
