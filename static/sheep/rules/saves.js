/** @import { Game, Move } from "./game.js" */
/** @import { Spec } from "./grid.js" */
import { newGame, playMove, rollDie, undoMove } from "./game.js";
import { LinkError, linkFields, linkQuery, readSetup } from "./links.js";

/**
 * A game is saved as its link and its moves, and opened by playing them again, so a damaged save
 * can never give a board that the rules forbid.
 * @typedef {object} Save
 * @property {number} version
 * @property {string} link
 * @property {string} rolls
 * @property {string[]} moves Each is "pass" or "turn,x,y". The last `undone` were taken back.
 * @property {number} undone
 * @property {boolean} sawBest
 * @property {boolean} practice
 * @property {boolean} [secondGo] Left out of a first go.
 */

const SAVE_VERSION = 1;

/** @param {Game} game @returns {Save} */
export function saveOf({ setup, rolls, moves, undone, sawBest, practice, secondGo }) {
  return {
    version: SAVE_VERSION,
    link: linkQuery(setup.link),
    rolls: rolls.join(""),
    moves: [...moves, ...undone].map((move) =>
      move ? `${move.turn},${move.x},${move.y}` : "pass",
    ),
    undone: undone.length,
    sawBest,
    practice,
    ...(secondGo && { secondGo }),
  };
}

/** @param {any} save @returns {save is Save} */
function isSave(save) {
  return (
    save?.version === SAVE_VERSION &&
    [save.link, save.rolls].every((field) => typeof field === "string") &&
    Array.isArray(save.moves) &&
    save.moves.every((/** @type {unknown} */ move) => typeof move === "string") &&
    Number.isInteger(save.undone)
  );
}

/** @param {string} text @returns {Move} */
function readMove(text) {
  const [turn, x, y] = text.split(",").map(Number);
  return /^\d,\d,\d$/.test(text) ? { turn, x, y } : null;
}

/** @param {Spec} spec @param {Save} save */
function replaySave(spec, { link, rolls, moves, undone, sawBest, practice, secondGo }) {
  let game = newGame(readSetup(spec, linkFields(link), ""));
  for (const [round, face] of [...rolls].entries()) {
    game = rollDie(spec, game, Number(face));
    if (round < moves.length) game = playMove(spec, game, readMove(moves[round]));
  }
  while (game.undone.length < undone && game.moves.length > 0) game = undoMove(game);
  return {
    ...game,
    sawBest: Boolean(sawBest),
    practice: Boolean(practice),
    secondGo: Boolean(secondGo),
  };
}

/**
 * Null unless the whole save replays.
 * @param {Spec} spec @param {unknown} save @returns {Game | null}
 */
export function openSave(spec, save) {
  if (!isSave(save)) return null;
  try {
    const game = replaySave(spec, save);
    const again = saveOf(game);
    return again.rolls === save.rolls && `${again.moves}` === `${save.moves}` ? game : null;
  } catch (error) {
    if (error instanceof LinkError) return null;
    throw error;
  }
}
