// Where a finished game lost its points: the best that was still possible after each round.

/** @import { Game, Move } from "../rules/game.js" */
/** @import { Spec } from "../rules/grid.js" */
/** @import { Best } from "./best.js" */
import { fenceFaces, tallyGame } from "../rules/game.js";
import { BestSearch } from "./best.js";
import { movesFor, pieceAt, piecesByEdge } from "./pieces.js";

/**
 * The most that could still be scored, and a whole game that scores it.
 * @typedef {{ score: number, moves: Move[] }} Prospect
 */

/**
 * Entry n is the prospect once the player's first n moves stand. Every entry is proved: the list
 * stops where the search cannot prove the next, and is empty if the best itself is not proved.
 * @param {Spec} spec
 * @param {Game} game A finished one.
 * @param {Best} best
 * @returns {Generator<void, Prospect[]>}
 */
export function* findProspects(spec, game, best) {
  if (!best.proved) return [];
  const { board } = game.setup;
  const mode = spec.modes[game.setup.mode];
  const faces = fenceFaces(spec, game);
  const own = { score: tallyGame(spec, game).score, moves: game.moves };
  const piecesOver = yield* piecesByEdge(spec, board, faces);
  let nodesLeft = spec.solver.nodesToReview;

  /** @param {number} played @param {number} ceiling */
  function* prospectAfter(played, ceiling) {
    const [made, toCome] = [game.moves.slice(0, played), faces.slice(played)];
    const standing = made.flatMap((place, round) =>
      place ? [pieceAt(spec, board, faces[round], place)] : [],
    );
    const claimed = new Set(standing.flatMap(({ claims }) => claims));
    const free = piecesOver.map((pieces) =>
      pieces.filter(
        ({ face, claims }) => toCome.includes(face) && !claims.some((claim) => claimed.has(claim)),
      ),
    );
    const search = new BestSearch(spec, mode, board, toCome, free, standing);
    search.score = own.score;
    yield* search.table.fill();
    const proved = yield* search.prove(nodesLeft, ceiling);
    nodesLeft -= search.budget.used;
    if (!proved) return null;
    if (search.score === own.score) return own;
    return { score: search.score, moves: [...made, ...movesFor(toCome, search.pieces)] };
  }

  const prospects = [best.score === own.score ? own : { score: best.score, moves: best.moves }];
  for (const round of game.moves.keys()) {
    const before = prospects[round];
    const followed = JSON.stringify(before.moves[round]) === JSON.stringify(game.moves[round]);
    const after = followed ? before : yield* prospectAfter(round + 1, before.score);
    if (!after) break;
    prospects.push(after);
  }
  return prospects;
}

/**
 * The first round (from 1) after which the best was out of reach, and what that round cost.
 * Null for a perfect game, and where the proofs stop short of it.
 * @param {Prospect[]} prospects
 */
export function turningPoint(prospects) {
  const round = prospects.findIndex(({ score }) => score < prospects[0].score);
  return round < 0 ? null : { round, cost: prospects[0].score - prospects[round].score };
}

/**
 * What a round cost, and a move that would have cost nothing.
 * @typedef {{ cost: number, better: Move }} Mistake
 */

/**
 * Null where the round cost nothing, or its cost is not proved.
 * @param {Prospect[]} prospects
 * @param {number} round From 1.
 * @returns {Mistake | null}
 */
export function mistakeIn(prospects, round) {
  const [before, after] = [prospects[round - 1], prospects[round]];
  if (!after || after.score === before.score) return null;
  return { cost: before.score - after.score, better: before.moves[round - 1] };
}
