/** @import { Board } from "../rules/grid.js" */
import { cellSides, upTo } from "../rules/grid.js";

/** More than any game's fences add up to, and small enough for a byte. */
const UNREACHABLE = 255;

/**
 * The least perimeter that a region still needs, once its first cells are decided.
 * A frontier has one bit for each column: whether the last decided cell there is inside.
 */
export class PerimeterTable {
  /**
   * @param {Board} board
   * @param {number[]} fenced Edges that have their fence already, and so are free.
   */
  constructor(board, fenced) {
    this.width = board.width;
    this.cells = board.width * board.height;
    this.depth = board.sheep.length + 1;
    this.sheepAt = upTo(this.cells).map((cell) => Number(board.sheep.includes(cell)));
    // The price of a boundary on each side. South and east are paid for only on the rim.
    this.prices = upTo(this.cells).map((cell) => {
      const sides = cellSides(board, cell);
      const price = sides.map(({ edge }) =>
        board.bushes.includes(edge) ? UNREACHABLE : Number(!fenced.includes(edge)),
      );
      const onRim = (/** @type {number} */ side) => (sides[side].beyond === null ? price[side] : 0);
      return { north: price[0], west: price[3], rim: onRim(1) + onRim(2) };
    });
    this.least = new Uint8Array(((this.cells + 1) << this.width) * this.depth).fill(UNREACHABLE);
  }

  /** Works back from the last cell, and pauses after each. */
  *fill() {
    const { least, width, depth } = this;
    for (const frontier of upTo(1 << width)) least[this.slot(this.cells, frontier)] = 0;
    for (let cell = this.cells - 1; cell >= 0; cell--) {
      for (let frontier = 0; frontier < 1 << width; frontier++) {
        const here = this.slot(cell, frontier);
        for (let inside = 0; inside < 2; inside++) {
          const price = this.price(cell, frontier, inside);
          const next = this.slot(cell + 1, this.advance(cell, frontier, inside));
          const gained = inside & this.sheepAt[cell];
          for (let wanted = 0; wanted < depth; wanted++) {
            const total = price + least[next + Math.max(0, wanted - gained)];
            if (total < least[here + wanted]) least[here + wanted] = total;
          }
        }
      }
      yield;
    }
  }

  /** @param {number} cell @param {number} frontier */
  slot(cell, frontier) {
    return ((cell << this.width) | frontier) * this.depth;
  }

  /**
   * The boundary that deciding one cell adds.
   * @param {number} cell @param {number} frontier @param {number} inside
   */
  price(cell, frontier, inside) {
    const x = cell % this.width;
    const { north, west, rim } = this.prices[cell];
    const above = (frontier >> x) & 1;
    const before = ((frontier << 1) >> x) & 1;
    return (inside ^ above) * north + (inside ^ before) * west + inside * rim;
  }

  /** @param {number} cell @param {number} frontier @param {number} inside */
  advance(cell, frontier, inside) {
    const x = cell % this.width;
    return (frontier & ~(1 << x)) | (inside << x);
  }

  /**
   * The least perimeter that takes in `wanted` more sheep, from `cell` on.
   * @param {number} cell @param {number} frontier @param {number} wanted
   */
  needed(cell, frontier, wanted) {
    if (wanted >= this.depth) return UNREACHABLE;
    return this.least[this.slot(cell, frontier) + Math.max(0, wanted)];
  }

  /**
   * The ways to fill row `y` that can still take in `wanted` sheep within `allowance` edges.
   * @param {number} y @param {number} above @param {number} wanted @param {number} allowance
   */
  rowChoices(y, above, wanted, allowance) {
    /** @type {{ row: number, added: number, least: number }[]} */
    const choices = [];
    /** @type {(cell: number, frontier: number, added: number, wanted: number) => void} */
    const extend = (cell, frontier, added, wanted) => {
      const least = added + this.needed(cell, frontier, wanted);
      if (least > allowance) return;
      if (cell === (y + 1) * this.width) {
        choices.push({ row: frontier, added, least });
        return;
      }
      for (let inside = 1; inside >= 0; inside--) {
        extend(
          cell + 1,
          this.advance(cell, frontier, inside),
          added + this.price(cell, frontier, inside),
          wanted - (inside & this.sheepAt[cell]),
        );
      }
    };
    extend(y * this.width, above, 0, wanted);
    return choices.sort((a, b) => a.least - b.least);
  }
}
