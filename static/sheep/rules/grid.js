/**
 * Cells, edges and lattice points are numbered in reading order. Each row of edges is the
 * north sides of its cells, then the uprights between them; the south rim comes last.
 * @typedef {{ width: number, height: number }} Size
 * @typedef {Size & { sheep: number[], bushes: number[] }} Board Sheep by cell, bushes by edge.
 * @typedef {number[]} Point [x, y], with y down.
 * @typedef {typeof import("../spec.json")} Spec
 */

export const SIDES = ["n", "e", "s", "w"];

/** @param {number} length */
export function upTo(length) {
  return Array.from({ length }, (_, index) => index);
}

/** @param {Size} size */
export function edgeCount({ width, height }) {
  return height * (2 * width + 1) + width;
}

/** @param {Size} size @param {Point} from @param {Point} to */
export function edgeBetween({ width }, [x1, y1], [x2, y2]) {
  return Math.min(y1, y2) * (2 * width + 1) + Math.min(x1, x2) + (x1 === x2 ? width : 0);
}

/** @param {Size} size @param {number} edge @returns {Point[]} */
export function edgeEnds({ width }, edge) {
  const y = Math.floor(edge / (2 * width + 1));
  const along = edge % (2 * width + 1);
  const upright = along >= width;
  const x = upright ? along - width : along;
  return [[x, y], upright ? [x, y + 1] : [x + 1, y]];
}

/** The top left corner of a cell. @param {Size} size @param {number} cell @returns {Point} */
export function cellCorner({ width }, cell) {
  return [cell % width, Math.floor(cell / width)];
}

/**
 * In the order of SIDES, a cell's edges and the cells beyond them (null past the rim).
 * @param {Size} size @param {number} cell
 */
export function cellSides(size, cell) {
  const { width, height } = size;
  const [x, y] = cellCorner(size, cell);
  const north = y * (2 * width + 1) + x;
  return [
    { edge: north, beyond: y > 0 ? cell - width : null },
    { edge: north + width + 1, beyond: x < width - 1 ? cell + 1 : null },
    { edge: north + 2 * width + 1, beyond: y < height - 1 ? cell + width : null },
    { edge: north + width, beyond: x > 0 ? cell - 1 : null },
  ];
}

/** @param {number} x */
export function columnLetter(x) {
  return String.fromCharCode(97 + x);
}

/** Such as "c2". @param {Size} size @param {number} cell */
export function cellName(size, cell) {
  const [x, y] = cellCorner(size, cell);
  return `${columnLetter(x)}${y + 1}`;
}

/**
 * Such as "c2n": a north or west side, except on the far rims.
 * @param {Size} size @param {number} edge
 */
export function edgeName(size, edge) {
  const [[x, y], [endX]] = edgeEnds(size, edge);
  if (y === size.height) return `${columnLetter(x)}${y}s`;
  if (x === size.width) return `${columnLetter(x - 1)}${y + 1}e`;
  return `${columnLetter(x)}${y + 1}${x === endX ? "w" : "n"}`;
}
