/** @import { Board } from "../rules/grid.js" */

/**
 * The first rows of a set of enclosed cells. Each row has one bit for each column.
 * @typedef {number[]} Region
 */

/** @param {number} bits */
function countBits(bits) {
  let count = 0;
  for (let left = bits; left; left &= left - 1) count++;
  return count;
}

/** @param {Board} board @param {number[]} cells @returns {Region} */
export function rowsOf({ width, height }, cells) {
  const rows = Array(height).fill(0);
  for (const cell of cells) rows[Math.floor(cell / width)] |= 1 << (cell % width);
  return rows;
}

/**
 * The boundary that these rows settle: all of it that lies on edges numbered below `known`.
 * @param {Board} board @param {Region} region
 */
export function regionBoundary({ width, height }, region) {
  const stride = 2 * width + 1;
  const rows = region.length === height ? [...region, 0] : region;
  /** @type {number[]} */
  const edges = [];
  rows.forEach((row, y) => {
    const changes = (row ^ (y > 0 ? rows[y - 1] : 0)) | ((row ^ (row << 1)) << width);
    for (let bit = 0; bit < stride; bit++) if ((changes >> bit) & 1) edges.push(y * stride + bit);
  });
  return { edges, known: rows.length * stride };
}

/**
 * The connected parts of a region: the sheep in each, and whether it reaches the last row.
 * @param {Region} region @param {Region} sheep
 */
export function regionParts(region, sheep) {
  const left = [...region];
  const parts = [];
  /** @type {(y: number, from: number, part: { sheep: number, open: boolean }) => void} */
  const flood = (y, from, part) => {
    if (y < 0 || y === left.length || !(from & left[y])) return;
    let run = 0;
    let grown = from & left[y];
    while (grown !== run) {
      run = grown;
      grown = (run | (run << 1) | (run >> 1)) & left[y];
    }
    left[y] &= ~run;
    part.sheep += countBits(run & sheep[y]);
    part.open ||= y === left.length - 1;
    flood(y + 1, run, part);
    flood(y - 1, run, part);
  };
  for (let y = 0; y < left.length; y++) {
    while (left[y]) {
      const part = { sheep: 0, open: false };
      flood(y, left[y] & -left[y], part);
      parts.push(part);
    }
  }
  return parts;
}
