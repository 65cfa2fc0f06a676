// Which part of the floor is in view. World positions are in cells, screen positions in CSS pixels.

import { cellAt, cellX, cellY } from "../sim/grid.js";
import { LAND_MAX, LAND_MIN } from "../sim/land.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

const SMALLEST_CELL = 4;
const LARGEST_CELL = 72;

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

/** @param {number[]} cells @param {number} margin @returns {Box} */
export function boxAround(cells, margin) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const cell of cells) {
    box.left = Math.min(box.left, cellX(cell) - margin);
    box.top = Math.min(box.top, cellY(cell) - margin);
    box.right = Math.max(box.right, cellX(cell) + 1 + margin);
    box.bottom = Math.max(box.bottom, cellY(cell) + 1 + margin);
  }
  return box;
}

/** The cell at a world position, or the nearest that exists. @param {number} x @param {number} y */
export function cellUnder(x, y) {
  const [column, row] = [x, y].map((n) => clamp(Math.floor(n), LAND_MIN - 3, LAND_MAX + 2));
  return cellAt(column, row);
}

export class Camera {
  /** The world position at the middle of the screen. */
  x = 0;
  y = 0;
  /** Pixels to a cell. */
  scale = 24;
  width = 1;
  height = 1;
  /** The middle of the screen stays in here, so the factory cannot be lost. @type {Box} */
  limits = { left: LAND_MIN, top: LAND_MIN, right: LAND_MAX, bottom: LAND_MAX };

  /** @param {number} left @param {number} top */
  toWorld(left, top) {
    return {
      x: this.x + (left - this.width / 2) / this.scale,
      y: this.y + (top - this.height / 2) / this.scale,
    };
  }

  /** @returns {Box} */
  get box() {
    const { x: left, y: top } = this.toWorld(0, 0);
    return { left, top, right: 2 * this.x - left, bottom: 2 * this.y - top };
  }

  /** Drags the floor by some pixels. @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.x = clamp(this.x - dx / this.scale, this.limits.left, this.limits.right);
    this.y = clamp(this.y - dy / this.scale, this.limits.top, this.limits.bottom);
  }

  /** The floor under the given point stays under it. @param {number} factor */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    const before = this.toWorld(left, top);
    this.scale = clamp(this.scale * factor, SMALLEST_CELL, LARGEST_CELL);
    const after = this.toWorld(left, top);
    this.pan((after.x - before.x) * this.scale, (after.y - before.y) * this.scale);
  }

  /** @param {Box} box */
  fit({ left, top, right, bottom }) {
    const scale = Math.min(this.width / (right - left), this.height / (bottom - top));
    this.scale = clamp(scale, SMALLEST_CELL, LARGEST_CELL);
    this.x = (left + right) / 2;
    this.y = (top + bottom) / 2;
  }

  /** Pans no further than it takes to show a cell. @param {number} cell */
  reveal(cell) {
    const { box } = this;
    const { left, top, right, bottom } = boxAround([cell], 1);
    this.x += Math.min(0, left - box.left) + Math.max(0, right - box.right);
    this.y += Math.min(0, top - box.top) + Math.max(0, bottom - box.bottom);
  }
}
