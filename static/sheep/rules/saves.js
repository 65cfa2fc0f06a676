/** @import { Game, Move } from "./game.js" */
/** @import { Spec } from "./grid.js" */
/** @import { Setup } from "./links.js" */
import { readChallenge } from "./challenge.js";
import { newGame, playMove, rollDie, undoMove } from "./game.js";
import { LinkError, linkFields, linkQuery, readSetup } from "./links.js";

/**
 * A game is saved as its link and its moves, and opened by playing them again, so a damaged save
 * can never give a board that the rules forbid.
 * @typedef {ReturnType<typeof saveOf>} Save
 */

const SAVE_VERSION = 1;

/** @param {Move} move */
function writeMove(move) {
  return move ? `${move.turn},${move.x},${move.y}` : "pass";
}

/** @param {string} text @returns {Move} */
function readMove(text) {
  const [turn, x, y] = text.split(",").map(Number);
  return /^\d,\d,\d$/.test(text) ? { turn, x, y } : null;
}

/** The last `undone` of its moves were taken back. @param {Game} game */
export function saveOf(game) {
  const { setup, rolls, moves, undone, sawBest, practice, secondGo, attempt, hint, challenge } =
    game;
  return {
    version: SAVE_VERSION,
    link: linkQuery(setup.link),
    rolls: rolls.join(""),
    moves: [...moves, ...undone].map(writeMove),
    undone: undone.length,
    sawBest,
    practice,
    ...(secondGo && { secondGo }),
    ...(attempt && { attempt }),
    ...(hint && { hint: hint.map(writeMove) }),
    ...(challenge && { challenge }),
  };
}

/** @param {any} save @returns {save is Save} */
function isSave(save) {
  const isText = (/** @type {unknown} */ field) => typeof field === "string";
  return (
    save?.version === SAVE_VERSION &&
    [save.link, save.rolls, save.challenge ?? ""].every(isText) &&
    [save.moves, save.hint ?? []].every((moves) => Array.isArray(moves) && moves.every(isText)) &&
    [save.undone, save.attempt ?? 1].every(Number.isInteger)
  );
}

/**
 * After an undo, dice have been seen for rounds that have no move. Passes stand in for those.
 * @param {Spec} spec @param {Setup} setup @param {string} rolls @param {string[]} moves
 */
function replayRounds(spec, setup, rolls, moves) {
  let game = newGame(setup);
  for (const [round, face] of [...rolls].entries()) {
    game = playMove(spec, rollDie(spec, game, Number(face)), readMove(moves[round] ?? "pass"));
  }
  return { ...game, moves: game.moves.slice(0, moves.length) };
}

/** @param {Spec} spec @param {Save} save @returns {Game} */
function replaySave(spec, save) {
  const { rolls, attempt, hint, challenge } = save;
  const setup = readSetup(spec, linkFields(save.link), "");
  let game = replayRounds(spec, setup, rolls, save.moves);
  while (game.undone.length < save.undone && game.moves.length > 0) game = undoMove(game);
  return {
    ...game,
    sawBest: Boolean(save.sawBest),
    practice: Boolean(save.practice),
    secondGo: Boolean(save.secondGo),
    ...(attempt && { attempt }),
    ...(hint && { hint: replayRounds(spec, setup, rolls, hint).moves }),
    ...(readChallenge(challenge) && { challenge }),
  };
}

/**
 * Null unless the whole save replays.
 * @param {Spec} spec @param {unknown} save @returns {Game | null}
 */
export function openSave(spec, save) {
  if (!isSave(save)) return null;
  const played = (/** @type {Save} */ { rolls, moves, hint }) => `${rolls} ${moves} ${hint}`;
  try {
    const game = replaySave(spec, save);
    return played(saveOf(game)) === played(save) ? game : null;
  } catch (error) {
    if (error instanceof LinkError) return null;
    throw error;
  }
}
