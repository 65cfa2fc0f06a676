// Playing a flock again, and passing it on.

/** @import { Game } from "./game.js" */
/** @import { Spec } from "./grid.js" */
/** @import { Setup } from "./links.js" */
import { randomIndex, seededRandom } from "../../kit/random.js";
import { fenceFaces, isSameMove, phaseOf, placeFault, redoMove, tallyGame } from "./game.js";
import { cellName, edgeName, upTo } from "./grid.js";
import { linkQuery, readSetup } from "./links.js";
import { sealRolls } from "./sealed.js";

/** @param {Game} game */
export function redoAll(game) {
  return game.undone.reduce(redoMove, game);
}

/**
 * Whether a new move would begin a second go: the game was finished, or has been started over.
 * @param {Spec} spec @param {Game} game
 */
export function isRewound(spec, game) {
  const startedOver = game.moves.length === 0 && game.undone.length > 1;
  return startedOver || (game.undone.length > 0 && phaseOf(spec, redoAll(game)) === "over");
}

/**
 * The game as it stood with a round's fence in hand, as practice.
 * @param {Game} game @param {number} round From 1.
 */
export function retryFrom(game, round) {
  const [moves, undone] = [game.moves.slice(0, round - 1), game.moves.slice(round - 1)];
  return { ...game, moves, undone, sawBest: true, practice: true, secondGo: true };
}

/**
 * What a retry's hint offers now: its pens and their score, its place for this round's fence if
 * that is still free, and whether the player has kept to it so far.
 * @param {Spec} spec @param {Game} game
 */
export function hintFor(spec, game) {
  const { hint, moves } = game;
  if (!hint) return null;
  const { pens, score } = tallyGame(spec, { ...game, moves: hint });
  const place = hint[moves.length];
  return {
    pens: pens.filter(({ sheep }) => sheep > 0),
    score,
    place: place && !placeFault(spec, game, place) ? place : null,
    followed: moves.every((move, round) => isSameMove(move, hint[round])),
  };
}

/**
 * The board and its dice, written in one way whichever link dealt them.
 * @param {Spec} spec @param {Game} game
 */
export function flockQuery(spec, game) {
  const { mode, board } = game.setup;
  return linkQuery({
    mode,
    size: `${board.width}x${board.height}`,
    sheep: board.sheep.map((cell) => cellName(board, cell)).join(),
    bushes: board.bushes.map((edge) => edgeName(board, edge)).join(),
    rolls: fenceFaces(spec, game).join(""),
  });
}

/**
 * Once a table's game is over, its rolls go in the link: sealed, and filled up to the last round,
 * so that neither the link nor the game that it opens tells when the wolf comes.
 * @param {Spec} spec @param {Game} game
 */
export function friendsLink(spec, game) {
  const { link, dice, rounds } = game.setup;
  if (dice || phaseOf(spec, game) !== "over") return link;
  return { ...link, rolls: sealRolls(upTo(rounds).map((round) => game.rolls[round] ?? 1)) };
}

/** The same board for a real die, as on a printed sheet. @param {Spec} spec @param {Setup} setup */
export function tableSetup(spec, { link, rounds, dice }) {
  const most = Math.max(rounds, dice?.length ?? 0);
  return readSetup(spec, { ...link, rounds: `${most}`, rolls: "table" }, "");
}

/** It follows from this board, so that all at one table get the same. @param {Setup} setup */
export function nextTableSeed({ link }) {
  return `${randomIndex(seededRandom(link.seed ?? linkQuery(link), "next table"), 1e9)}`;
}
