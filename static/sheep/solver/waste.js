/** @import { Budget, Piece } from "./pieces.js" */

/**
 * What a piece does for a boundary. Bit n of `covers` is the nth boundary edge from the piece's
 * first; on the widest board a piece spans 30 edge numbers, so the bits fit an integer.
 * @typedef {{ face: number, covers: number, waste: number }} Fit
 */

/**
 * A lower bound on the fence that must overhang a boundary. It lets overhangs clash and fences
 * cross, so that a dead end depends on little and can be remembered.
 */
export class WasteBound {
  /** @param {Piece[][]} piecesOver @param {number[]} stock @param {Budget} budget */
  constructor(piecesOver, stock, budget) {
    this.piecesOver = piecesOver;
    this.stock = stock;
    this.budget = budget;
    /** Each edge's index in the boundary, or -1. */
    this.rank = new Int16Array(piecesOver.length);
    /** Mixed-radix place values, which make one number of the faces used. */
    this.radix = [1];
    for (const [face, count] of stock.entries()) this.radix.push(this.radix[face] * (count + 1));
  }

  /**
   * The pieces whose first boundary edge is this one, snuggest first.
   * @param {number} edge @param {number} known @param {number} slack
   */
  fitsAt(edge, known, slack) {
    const { rank } = this;
    /** @type {Fit[]} */
    const fits = [];
    this.budget.used += 10;
    for (const { face, edges } of this.piecesOver[edge]) {
      let covers = 0;
      let waste = 0;
      for (const other of edges) {
        if (rank[other] >= rank[edge]) covers |= 1 << (rank[other] - rank[edge]);
        else if (rank[other] >= 0) waste = 255;
        else if (other < known) waste++;
      }
      if (waste > slack) continue;
      const same = fits.find((fit) => fit.face === face && fit.covers === covers);
      if (same) same.waste = Math.min(same.waste, waste);
      else fits.push({ face, covers, waste });
    }
    return fits.sort((a, b) => a.waste - b.waste);
  }

  /**
   * No cover wastes fewer edges than this; past `most` it stops counting.
   * @param {number[]} boundary
   * @param {number} known Edges from this number on may yet join the boundary, so are not waste.
   * @param {number} fewest A bound that is known already.
   * @param {number} most
   */
  least(boundary, known, fewest, most) {
    const { stock, radix, budget } = this;
    this.rank.fill(-1);
    for (let index = 0; index < boundary.length; index++) this.rank[boundary[index]] = index;
    /**
     * By boundary edge: its fits, and the most slack with which each state has failed there.
     * @type {{ fits: Fit[], failed: Map<number, number> }[]}
     */
    const stops = Array(boundary.length);

    /** @type {(index: number, covered: number, used: number, slack: number) => boolean} */
    const mayLay = (index, covered, used, slack) => {
      if (covered & 1) return mayLay(index + 1, covered >> 1, used, slack);
      budget.used++;
      if (index === boundary.length || budget.overdue) return true;
      stops[index] ??= { fits: this.fitsAt(boundary[index], known, most), failed: new Map() };
      const { fits, failed } = stops[index];
      const state = covered * radix[stock.length] + used;
      if ((failed.get(state) ?? -1) >= slack) return false;
      for (const { face, covers, waste } of fits) {
        if (waste > slack) break;
        if (stock[face] === 0 || covers & covered) continue;
        stock[face]--;
        const laid = mayLay(index + 1, (covered | covers) >> 1, used + radix[face], slack - waste);
        stock[face]++;
        if (laid) return true;
      }
      failed.set(state, slack);
      return false;
    };

    budget.startStep();
    let waste = fewest;
    while (waste <= most && !mayLay(0, 0, 0, waste)) waste++;
    return waste;
  }
}
