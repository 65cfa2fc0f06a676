/** @import { Place } from "./fences.js" */
/** @import { Spec } from "./grid.js" */
/** @import { Setup } from "./links.js" */
import { fenceFault, fencePath, rotationsOf } from "./fences.js";
import { tallyPens } from "./pens.js";

/**
 * A game is its setup and what has been done since; all else follows from those. Each function
 * here returns a new game, or the same one if the rules forbid the step.
 * @typedef {Place | null} Move One a round. Null is a pass.
 * @typedef {object} Game
 * @property {Setup} setup
 * @property {number[]} rolls The faces seen so far. Undo leaves them alone.
 * @property {Move[]} moves
 * @property {Move[]} undone The next to redo comes first.
 * @property {boolean} sawBest
 * @property {boolean} practice
 * @property {boolean} secondGo The player had seen these dice before this game's moves.
 * @property {number} [attempt] Tells apart the stored games that have one link.
 * @property {Move[]} [hint] In a retry, a whole game that was within reach.
 * @property {string} [challenge] From a friend's link: see challenge.js.
 */

/** @param {Setup} setup @returns {Game} */
export function newGame(setup) {
  const marks = { sawBest: false, practice: false, secondGo: false };
  return { setup, rolls: [], moves: [], undone: [], ...marks };
}

/**
 * The least face that brings the wolf in a round (from 0), if any does.
 * @param {Spec} spec @param {Setup} setup @param {number} round
 */
export function wolfFace(spec, setup, round) {
  const { wolfOn } = spec.modes[setup.mode];
  return /** @type {number | undefined} */ (wolfOn[round - setup.rounds + wolfOn.length]);
}

/** @param {Spec} spec @param {Setup} setup @param {number} round @param {number} face */
export function bringsWolf(spec, setup, round, face) {
  return face >= (wolfFace(spec, setup, round) ?? Infinity);
}

/** The most rounds that can be played: typed rolls may stop short. @param {Setup} setup */
export function roundLimit(setup) {
  return setup.dice?.length ?? setup.rounds;
}

/**
 * The faces that give a fence: the whole game's, or at a table those so far.
 * @param {Spec} spec @param {Game} game
 */
export function fenceFaces(spec, { setup, rolls }) {
  const faces = setup.dice ?? rolls;
  const wolf = faces.findIndex((face, round) => bringsWolf(spec, setup, round, face));
  return wolf < 0 ? faces : faces.slice(0, wolf);
}

/** @param {Spec} spec @param {Game} game @returns {"roll" | "place" | "over"} */
export function phaseOf(spec, { setup, rolls, moves }) {
  const round = moves.length;
  if (round === roundLimit(setup)) return "over";
  if (round === rolls.length) return "roll";
  return bringsWolf(spec, setup, round, rolls[round]) ? "over" : "place";
}

/**
 * The most rounds still to play, counting the one in hand.
 * @param {Spec} spec @param {Game} game
 */
export function roundsLeft(spec, game) {
  return phaseOf(spec, game) === "over" ? 0 : roundLimit(game.setup) - game.moves.length;
}

/** @param {Spec} spec @param {number[]} faces @param {Move[]} moves */
export function fencesFrom(spec, faces, moves) {
  return moves.flatMap((place, round) => (place ? [fencePath(spec, faces[round], place)] : []));
}

/** @param {Spec} spec @param {Game} game */
export function tallyGame(spec, { setup, rolls, moves }) {
  return tallyPens(spec.modes[setup.mode], setup.board, fencesFrom(spec, rolls, moves));
}

/**
 * Why this round's fence may not go here.
 * @param {Spec} spec @param {Game} game @param {Place} place
 */
export function placeFault(spec, { setup, rolls, moves }, place) {
  const path = fencePath(spec, rolls[moves.length], place);
  return fenceFault(setup.board, fencesFrom(spec, rolls, moves), path);
}

/** @param {Spec} spec @param {Game} game @param {number} [entered] The face of the table's die. */
export function rollDie(spec, game, entered) {
  const face = game.setup.dice?.[game.rolls.length] ?? entered;
  const known = spec.fences.find((fence) => fence.face === face);
  if (!known || phaseOf(spec, game) !== "roll") return game;
  return { ...game, rolls: [...game.rolls, known.face] };
}

/** At a table, takes back this round's roll and any after it. @param {Game} game @returns {Game} */
export function retractRoll(game) {
  if (game.setup.dice || game.rolls.length === game.moves.length) return game;
  const rolls = game.rolls.slice(0, game.moves.length);
  const { hint, ...unhinted } = game;
  return { ...unhinted, rolls, undone: [], practice: game.sawBest };
}

/** @param {Move | undefined} one @param {Move | undefined} other */
export function isSameMove(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** @param {Spec} spec @param {Game} game @param {Move} move @returns {Game} */
export function playMove(spec, game, move) {
  if (phaseOf(spec, game) !== "place") return game;
  if (move) {
    const exists = rotationsOf(spec, game.rolls[game.moves.length])[move.turn];
    if (!exists || placeFault(spec, game, move)) return game;
  }
  return { ...game, moves: [...game.moves, move], undone: [], practice: game.sawBest };
}

/** @param {Game} game @returns {Game} */
export function undoMove(game) {
  if (game.moves.length === 0) return game;
  const undone = [...game.moves.slice(-1), ...game.undone];
  return { ...game, moves: game.moves.slice(0, -1), undone };
}

/** @param {Game} game @returns {Game} */
export function redoMove(game) {
  if (game.undone.length === 0) return game;
  return { ...game, moves: [...game.moves, game.undone[0]], undone: game.undone.slice(1) };
}

/** Undoes every move and, at a table, every roll. @param {Game} game @returns {Game} */
export function startOver(game) {
  return retractRoll({ ...game, moves: [], undone: [...game.moves, ...game.undone] });
}

/**
 * Seen early, the best makes this a practice game; seen at the end, any new move does.
 * @param {Spec} spec @param {Game} game @returns {Game}
 */
export function markBestSeen(spec, game) {
  return { ...game, sawBest: true, practice: game.practice || phaseOf(spec, game) !== "over" };
}

// Earlier names, which owners' scripts may use.
export const lastRound = roundLimit;
export const seeBest = markBestSeen;

/** Begun, and not yet over. @param {Spec} spec @param {Game} game */
export function isUnderWay(spec, game) {
  return game.rolls.length > 0 && phaseOf(spec, game) !== "over";
}
