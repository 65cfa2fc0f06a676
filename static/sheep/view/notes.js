// What sets this game apart, said above the board: a friend's score, a mark and its reason, a hint.

/** @import { Play } from "../play.js" */
/** @import { Game } from "../rules/game.js" */
import { readChallenge } from "../rules/challenge.js";
import { tallyGame } from "../rules/game.js";
import { isRewound } from "../rules/replays.js";
import { scoreWords } from "./words.js";

/** @param {Game} game */
function scoreToBeatWords(game) {
  const { score = null, sawDice } = readChallenge(game.challenge) ?? {};
  if (score === null) return "";
  return `Score to beat: ${scoreWords(game, score)}${sawDice ? ", knowing the dice" : ""}.`;
}

/** For the top of the page, where a friend's link opens. @param {Game} game */
export function invitationWords(game) {
  if (!game.challenge) return "";
  return `A friend invites you to play their flock. ${scoreToBeatWords(game)}`.trim();
}

/** @param {Play} play */
function challengeWords({ spec, game, isOver }) {
  const theirs = readChallenge(game.challenge)?.score ?? null;
  if (!isOver || theirs === null) return scoreToBeatWords(game);
  const lead = tallyGame(spec, game).score - theirs;
  if (lead > 0) return `You beat your friend’s ${theirs}!`;
  return lead === 0 ? `You tied with your friend’s ${theirs}.` : `Your friend’s ${theirs} wins.`;
}

/** @param {Play} play */
function markReasonWords({ spec, game }) {
  if (game.secondGo) return "Second go: you had seen these dice.";
  if (isRewound(spec, game)) return "You have seen these dice, so a new move starts a second go.";
  return game.practice ? "Practice: you have seen the best." : "";
}

/** @param {Play} play */
function purpleWords({ game, phase, hint }) {
  if (phase === "best") return "Purple: the best fences.";
  return hint ? `Purple: the way to ${scoreWords(game, hint.score)}.` : "";
}

/** @param {Play} play */
export function noteWords(play) {
  return [challengeWords(play), markReasonWords(play), purpleWords(play)].filter(Boolean).join(" ");
}

/** @param {string[]} keys Those that hold what could not be read. */
export function damageWords(keys) {
  if (keys.length === 0) return "";
  return `Some saved play could not be read. This browser keeps it as it was, under ${keys.join(" and ")}.`;
}
