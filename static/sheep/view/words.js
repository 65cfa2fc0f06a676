// All that the game says, to the eye and to a screen reader.

/** @import { Play } from "../play.js" */
/** @import { Place } from "../rules/fences.js" */
/** @import { Game } from "../rules/game.js" */
/** @import { Size, Spec } from "../rules/grid.js" */
/** @import { Setup } from "../rules/links.js" */
/** @import { Best } from "../solver/best.js" */
import { heldFace } from "../rules/aim.js";
import { fencePath, pathEdges } from "../rules/fences.js";
import { phaseOf, placeFault, playMove, roundLimit, tallyGame, wolfFace } from "../rules/game.js";
import { cellName, edgeName } from "../rules/grid.js";

const FAULT_WORDS = {
  off: "it runs off the board",
  bush: "a bush is in the way",
  fence: "a fence is there already",
  cross: "fences may touch, but not cross",
};

export const QUESTIONS = {
  best: {
    question:
      "The best fences give this game away, and make it a practice game that sets no record.",
    agree: "Show it anyway",
  },
  reroll: {
    question: "Changing this roll wipes the later rounds, their rolls and any best that they set.",
    agree: "Change it anyway",
  },
  restart: {
    question: "Starting over clears the fences and every roll. This game stays in Recent games.",
    agree: "Wipe the board",
  },
};

export const NO_ROLLS_YET = "Enter a roll first. At a table, the best is for the rolls so far.";

/** @type {Record<string, string>} */
const SIDE_WORDS = { n: "north", e: "east", s: "south", w: "west" };

/** @param {number} count */
function pointWords(count) {
  return `${count} ${count === 1 ? "point" : "points"}`;
}

/** @param {Game} game @param {number} score */
export function scoreWords({ setup }, score) {
  return setup.mode === "classic" ? `${score} sheep` : pointWords(score);
}

/** @param {Size} size @param {number[]} edges */
function edgeWords(size, edges) {
  const names = edges.map((edge) => edgeName(size, edge));
  return names.map((name) => `${name.slice(0, -1)} ${SIDE_WORDS[name.slice(-1)]}`).join(", ");
}

/** @param {Spec} spec @param {Game} game */
export function resultWords(spec, game) {
  const { saved, score } = tallyGame(spec, game);
  const flock = `${saved} of ${game.setup.board.sheep.length} sheep saved`;
  return game.setup.mode === "classic" ? flock : `${flock}, for ${pointWords(score)}`;
}

/**
 * The faces that bring the wolf in a round, such as "5+".
 * @param {Spec} spec @param {Setup} setup @param {number} round
 */
export function riskWords(spec, setup, round) {
  const wolf = wolfFace(spec, setup, round);
  return wolf ? `${wolf}${wolf < spec.fences.length ? "+" : ""}` : "";
}

/** The day whose flock this is, if it is one. @param {Setup} setup */
export function flockDate({ link }) {
  return link.seed?.match(/^\d{4}-\d\d-\d\d$/)?.[0];
}

/** What sets a game apart from an honest first try. @param {Game} game */
export function markWords({ secondGo, practice }) {
  return [secondGo && "second go", practice && "practice"].filter(Boolean);
}

/** @param {Spec} spec @param {Game} game */
export function kindWords(spec, game) {
  const { setup } = game;
  const notes = [flockDate(setup), !setup.dice && "table", ...markWords(game)];
  return [spec.modes[setup.mode].name, ...notes].filter(Boolean).join(" · ");
}

/** @param {Spec} spec @param {Game} game */
export function progressWords(spec, game) {
  const stage = phaseOf(spec, game) === "over" ? "finished" : `round ${game.moves.length + 1}`;
  return `${kindWords(spec, game)} · ${stage} · ${scoreWords(game, tallyGame(spec, game).score)}`;
}

/** @param {Play} play */
function rollWords({ spec, game, replacedAGame }) {
  const round = game.moves.length;
  const ask = game.setup.dice ? "Roll the die" : "Enter the roll";
  const wolf = wolfFace(spec, game.setup, round);
  const risk = wolf === spec.fences.length ? `A ${wolf}` : `A ${wolf} or more`;
  const when = round + 1 === roundLimit(game.setup) ? "the last round" : `round ${round + 1}`;
  let note = `${resultWords(spec, game)}.`;
  if (round === 0)
    note = game.setup.dice
      ? "Each roll is a fence. Pen the sheep!"
      : "Roll a real die, and press its face.";
  if (replacedAGame) note = "Your other game is in Recent games.";
  if (wolf) note = `${risk} brings the wolf!`;
  return [`${ask} for ${when}.`, note];
}

/** @param {Spec} spec @param {Game} game @param {Place | null} place */
function placeWords(spec, game, place) {
  const rolled = `Rolled ${heldFace(game)}.`;
  if (!place) return [`${rolled} It fits nowhere.`, "Pass to go on."];
  const fault = placeFault(spec, game, place);
  if (fault)
    return [`${rolled} Move or rotate the fence.`, `✕ Not here: ${FAULT_WORDS[fault.kind]}.`];
  const now = tallyGame(spec, game);
  const then = tallyGame(spec, playMove(spec, game, place));
  const gain = then.score - now.score;
  let verdict = "It fits here.";
  if (gain > 0) verdict = `It closes a pen: ${scoreWords(game, gain)}.`;
  if (gain < 0) verdict = `It fits, but splits a pen: ${pointWords(-gain)} lost.`;
  return [`${rolled} Aim the fence and place it.`, `✓ ${verdict}`];
}

/** @param {Play} play */
function endWords({ spec, game, newRecord }) {
  const { saved } = tallyGame(spec, game);
  const early = game.rolls.length > game.moves.length;
  let news = early ? `A ${heldFace(game)} brings the wolf.` : "The wolf has come.";
  if (saved === game.setup.board.sheep.length) news = "The wolf goes hungry!";
  if (newRecord) news += game.secondGo ? " Your best second go!" : " Your best yet!";
  if (early && !game.setup.dice) news += " Mistyped? Change roll.";
  return [`${resultWords(spec, game)}.`, news];
}

/** @param {Spec} spec @param {Game} game @param {Best} best */
function bestWords(spec, game, { score, proved }) {
  const headline = `${scoreWords(game, score)}, ${proved ? "proved best" : "best found"}.`;
  if (phaseOf(spec, game) !== "over") {
    const note = game.setup.dice ? "This is now" : "For the rolls so far; now";
    return [headline, `${note} a practice game.`];
  }
  const mine = tallyGame(spec, game).score;
  if (mine === score)
    return [headline, proved ? "You played a perfect game!" : "Nothing found beats yours!"];
  return [
    headline,
    `You were ${score - mine} short${game.secondGo || game.practice ? "" : ", not knowing the dice"}.`,
  ];
}

/**
 * Where the game stands and what to do next, in two lines.
 * @param {Play} play
 */
export function statusWords(play) {
  const { spec, game, phase, place, hint } = play;
  if (phase === "roll") return rollWords(play);
  if (phase === "place") {
    const [ask, verdict] = placeWords(spec, game, place);
    const advice = `${hint?.place ? "Purple" : "A pass"} keeps ${hint?.score} in reach.`;
    return [hint?.followed ? `Rolled ${heldFace(game)}. ${advice}` : ask, verdict];
  }
  if (phase === "over") return endWords(play);
  if (play.analysis.best) return bestWords(spec, game, play.analysis.best);
  return ["Looking for the best fences…", "A hard board takes a few seconds."];
}

/** @param {Play} play */
export function previewWords({ spec, game, place, hint }) {
  if (!place) return "";
  const { board } = game.setup;
  /** @param {Place} spot */
  const edges = (spot) => edgeWords(board, pathEdges(board, fencePath(spec, heldFace(game), spot)));
  const purple = hint?.place ? ` Purple is on ${edges(hint.place)}.` : "";
  return `On ${edges(place)}.${purple}`;
}

/** @param {Play} play */
export function boardWords(play) {
  const { board } = play.game.setup;
  const fences = play.shownFences.map((path) => edgeWords(board, pathEdges(board, path)));
  return [
    `${board.width} columns, ${board.height} rows.`,
    `Sheep: ${board.sheep.map((cell) => cellName(board, cell)).join(", ")}.`,
    `Bushes: ${edgeWords(board, board.bushes) || "none"}.`,
    `Fences: ${fences.join("; ") || "none"}.`,
  ].join(" ");
}
