/** @import { Path, Place } from "../rules/fences.js" */
/** @import { Board, Spec } from "../rules/grid.js" */
import { fenceFault, fencePath, pathEdges, placesOn, straightPoint } from "../rules/fences.js";
import { edgeCount, upTo } from "../rules/grid.js";

/**
 * A fence in one place. `claims` is what no other fence may share: its edges, and the point that
 * it runs straight through, numbered after the edges.
 * @typedef {{ face: number, place: Place, path: Path, edges: number[], claims: number[] }} Piece
 */

/** @param {Spec} spec @param {Board} board @param {number} face @param {Place} place */
export function pieceAt(spec, board, face, place) {
  const path = fencePath(spec, face, place);
  const edges = pathEdges(board, path);
  const point = straightPoint(path);
  const claims = point
    ? [...edges, edgeCount(board) + point[1] * (board.width + 1) + point[0]]
    : edges;
  return { face, place, path, edges, claims };
}

/**
 * By edge, every way to lay one of these faces over it. Pauses after each face.
 * @param {Spec} spec @param {Board} board @param {number[]} faces
 */
export function* piecesByEdge(spec, board, faces) {
  /** @type {Piece[][]} */
  const over = upTo(edgeCount(board)).map(() => []);
  for (const face of new Set([...faces].sort())) {
    for (const place of placesOn(spec, board, face)) {
      const piece = pieceAt(spec, board, face, place);
      if (fenceFault(board, [], piece.path)) continue;
      for (const edge of piece.edges) over[edge].push(piece);
    }
    yield;
  }
  return over;
}

/**
 * A move for each face: the place of a piece of that face, or a pass once they run out.
 * @param {number[]} faces @param {Piece[]} pieces
 */
export function movesFor(faces, pieces) {
  const unused = [...pieces];
  return faces.map((face) => {
    const index = unused.findIndex((piece) => piece.face === face);
    return index < 0 ? null : unused.splice(index, 1)[0].place;
  });
}

/** How many there are of each face. @param {Spec} spec @param {number[]} faces */
export function stockOf(spec, faces) {
  return upTo(spec.fences.length + 1).map((face) => faces.filter((each) => each === face).length);
}

/** The search's clock. It counts nodes, not time, so every device gets the same answer. */
export class Budget {
  used = 0;
  end = 0;
  deadline = 0;

  /** @param {Spec["solver"]} limits */
  constructor(limits) {
    this.limits = limits;
  }

  /** Starts a stage of the search, which stops once it is `spent`. @param {number} nodes */
  grant(nodes) {
    this.end = this.used + nodes;
  }

  get spent() {
    return this.used >= this.end;
  }

  /** Starts a step that cannot pause, and so must give up once it is `overdue`. */
  startStep() {
    this.deadline = this.used + this.limits.nodesPerStep;
  }

  get overdue() {
    return this.used > this.deadline;
  }
}
