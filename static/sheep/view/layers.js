// The parts that a picture of a board is stacked from, measured in cells.

/** @import { Fault, Path } from "../rules/fences.js" */
/** @import { Board } from "../rules/grid.js" */
/** @import { Pen } from "../rules/pens.js" */
import { cellCorner, columnLetter, edgeEnds, upTo } from "../rules/grid.js";
import { bushArt, fenceArt, pawArt, sheepArt, tagArt, verdictArt, wolfArt } from "./art.js";
import { caption, group, placedAt, shape } from "./svg.js";

/** Room for the letters and numbers, and for a fence or a bush on the rim. */
const MARGIN = { axes: 0.65, rim: 0.25 };

/** How far out the letters and numbers stand, clear of a bush on the rim. */
const AXIS = -0.46;

/** @param {Board} board @param {number} near The margin above and to the left. */
export function viewBoxOf({ width, height }, near = MARGIN.axes) {
  return `${-near} ${-near} ${width + near + MARGIN.rim} ${height + near + MARGIN.rim}`;
}

/** @param {number[][]} points */
function midway([[x1, y1], [x2, y2]]) {
  return [(x1 + x2) / 2, (y1 + y2) / 2];
}

/** @param {Board} board @param {number} cell */
function cellCentre(board, cell) {
  return cellCorner(board, cell).map((side) => side + 0.5);
}

/** @param {Board} board @param {Pen[]} pens */
export function pensLayer(board, pens) {
  const square = (/** @type {number} */ cell) => `M${cellCorner(board, cell)}h1v1h-1z`;
  return pens.map(({ cells }) => shape("pen", cells.map(square).join("")));
}

/** @param {Board} board */
function grassOf({ width, height }) {
  return shape("grass", `M0 0H${width}V${height}H0z`);
}

/** @param {Board} board */
export function groundLayer(board) {
  const { width, height } = board;
  return [
    grassOf(board),
    ...upTo(width).map((x) => placedAt([x + 0.5, AXIS], caption("axis", columnLetter(x)))),
    ...upTo(height).map((y) => placedAt([AXIS, y + 0.5], caption("axis", y + 1))),
  ];
}

/** @param {Board} board */
export function gridLayer(board) {
  const { width, height } = board;
  const across = upTo(height + 1).map((y) => `M0 ${y}H${width}`);
  const down = upTo(width + 1).map((x) => `M${x} 0V${height}`);
  const bushes = board.bushes.map((edge) => {
    const ends = edgeEnds(board, edge);
    return placedAt(midway(ends), bushArt(ends[0][0] === ends[1][0]));
  });
  return [shape("grid", [...across, ...down].join("")), ...bushes];
}

/** @param {Board} board @param {Pen[]} pens @param {boolean} wolfCame */
export function flockLayer(board, pens, wolfCame) {
  const safe = pens.flatMap((pen) => pen.cells);
  return board.sheep.map((cell) => {
    const lost = wolfCame && !safe.includes(cell);
    const art = lost ? group("lost", sheepArt(), pawArt()) : sheepArt();
    return placedAt(cellCentre(board, cell), art);
  });
}

/**
 * A pen's points stand in an empty cell if it has one, or else over a sheep's shoulder.
 * @param {Board} board @param {Pen[]} pens
 */
export function tagsLayer(board, pens) {
  return pens.flatMap(({ cells, points }) => {
    if (!points) return [];
    const empty = cells.filter((cell) => !board.sheep.includes(cell));
    const [x, y] = cellCentre(board, empty[empty.length >> 1] ?? cells[0]);
    const tag = tagArt(`+${points}`);
    return empty.length ? placedAt([x, y], tag, 1.15) : placedAt([x + 0.2, y + 0.27], tag, 0.9);
  });
}

/**
 * In the free cell nearest a sheep that he got, or off the corner.
 * @param {Board} board @param {Pen[]} pens
 */
export function wolfLayer(board, pens) {
  const outside = upTo(board.width * board.height).filter(
    (cell) => !pens.some((pen) => pen.cells.includes(cell)),
  );
  const [preyX, preyY] = cellCentre(board, outside.find((cell) => board.sheep.includes(cell)) ?? 0);
  const distance = (/** @type {number[]} */ [x, y]) => Math.hypot(x - preyX, y - preyY);
  const [spot] = outside
    .filter((cell) => !board.sheep.includes(cell))
    .map((cell) => cellCentre(board, cell))
    .sort((a, b) => distance(a) - distance(b));
  return [spot ? placedAt(spot, wolfArt()) : placedAt([-0.27, -0.27], wolfArt(), 0.6)];
}

/**
 * A cross marks what is in the way. The tick keeps to the corner, so as not to swing with the fence.
 * @param {Board} board @param {Path} path @param {Fault | null} fault
 */
export function previewLayer(board, path, fault) {
  let spot = [AXIS + 0.04, AXIS + 0.04];
  if (fault && "edge" in fault) spot = midway(edgeEnds(board, fault.edge));
  if (fault && "point" in fault) spot = fault.point;
  const className = fault ? "preview illegal" : "preview legal";
  return [group(className, ...fenceArt([path]), placedAt(spot, verdictArt(!fault)))];
}

/**
 * A small board, with no words on it.
 * @param {Element} svg @param {Board} board @param {Pen[]} pens
 * @param {boolean} wolfCame @param {Node[]} fences
 */
export function drawStillBoard(svg, board, pens, wolfCame, fences) {
  svg.setAttribute("viewBox", viewBoxOf(board, MARGIN.rim));
  const layers = [pensLayer(board, pens), gridLayer(board), flockLayer(board, pens, wolfCame)];
  svg.replaceChildren(group("still", grassOf(board), ...layers.flat(), ...fences));
}
