/** @import { Budget, Piece } from "./pieces.js" */

/** Lays real fences, by all the rules, over the whole boundary of a region. */
export class CoverSearch {
  /** @param {Piece[][]} piecesOver @param {number[]} stock @param {Budget} budget */
  constructor(piecesOver, stock, budget) {
    this.piecesOver = piecesOver;
    this.stock = stock;
    this.budget = budget;
  }

  /**
   * Offers `accept` each cover in turn, until it takes one.
   * @param {number[]} boundary
   * @param {number} slack The most edges that may overhang.
   * @param {(pieces: Piece[]) => boolean} accept
   * @param {Piece[]} standing Fences that every cover starts from.
   * @returns {"taken" | "none" | "gave up"}
   */
  tryEach(boundary, slack, accept, standing = []) {
    const { budget } = this;
    const stock = [...this.stock];
    /** By boundary edge, once it is reached. @type {{ piece: Piece, waste: number }[][]} */
    const options = [];
    // There are fewer points than twice the edges.
    const claimed = new Uint8Array(this.piecesOver.length * 3);
    const laid = [...standing];
    for (const { face, claims } of standing) {
      stock[face]--;
      for (const claim of claims) claimed[claim] = 1;
    }

    /** @type {(index: number, slack: number) => boolean} */
    const lay = (index, slack) => {
      if (index === boundary.length) return accept(laid);
      if (claimed[boundary[index]]) return lay(index + 1, slack);
      budget.used += 2;
      options[index] ??= this.piecesOver[boundary[index]]
        .map((piece) => ({ piece, waste: piece.edges.filter((e) => !boundary.includes(e)).length }))
        .sort((a, b) => a.waste - b.waste);
      for (const { piece, waste } of options[index]) {
        if (waste > slack || budget.overdue) break;
        if (stock[piece.face] === 0 || piece.claims.some((claim) => claimed[claim])) continue;
        for (const claim of piece.claims) claimed[claim] = 1;
        stock[piece.face]--;
        laid.push(piece);
        const taken = lay(index + 1, slack - waste);
        laid.pop();
        stock[piece.face]++;
        for (const claim of piece.claims) claimed[claim] = 0;
        if (taken) return true;
      }
      return false;
    };

    budget.used += 20 * boundary.length;
    budget.startStep();
    if (lay(0, slack)) return "taken";
    return budget.overdue ? "gave up" : "none";
  }
}
