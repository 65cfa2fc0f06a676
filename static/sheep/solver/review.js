// Where a finished game lost its points: the best that was still possible after each round.

/** @import { Game, Move } from "../rules/game.js" */
/** @import { Spec } from "../rules/grid.js" */
/** @import { Best } from "./best.js" */
import { fenceFaces, isSameMove, tallyGame } from "../rules/game.js";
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
    const followed = isSameMove(before.moves[round], game.moves[round]);
    const after = followed ? before : yield* prospectAfter(round + 1, before.score);
    if (!after) break;
    prospects.push(after);
  }
  return prospects;
}

/**
 * Zero also where the cost is not proved.
 * @param {Prospect[]} prospects @param {number} round From 1.
 */
export function costOfRound(prospects, round) {
  return prospects[round] ? prospects[round - 1].score - prospects[round].score : 0;
}

/**
 * The round (from 1) that is proved to have cost most, the earliest of equals. Null if none is
 * proved to have cost anything.
 * @param {Prospect[]} prospects
 */
export function costliestRound(prospects) {
  const costs = prospects.slice(1).map((_, index) => costOfRound(prospects, index + 1));
  const cost = Math.max(0, ...costs);
  return cost > 0 ? { round: costs.indexOf(cost) + 1, cost } : null;
}

/**
 * The best game that was within reach as a round began. It has the player's own move for that
 * round, if that cost nothing.
 * @param {Prospect[]} prospects @param {number} round From 1. @returns {Prospect | undefined}
 */
export function bestFromRound(prospects, round) {
  return (costOfRound(prospects, round) === 0 && prospects[round]) || prospects[round - 1];
}
