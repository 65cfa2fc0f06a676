// The `beat` field of a friend's link: "me" until they finish, then their score, as "12", or as
// "12-seen" if they knew the dice.

/** @import { Game } from "./game.js" */
/** @import { Spec } from "./grid.js" */
import { phaseOf, tallyGame } from "./game.js";

/** @param {Spec} spec @param {Game} game */
export function challengeFrom(spec, game) {
  if (phaseOf(spec, game) !== "over") return "me";
  return `${tallyGame(spec, game).score}${game.secondGo || game.practice ? "-seen" : ""}`;
}

/**
 * The mode goes last, so a link that was cut short lacks it, and cannot pass for another flock's.
 * @param {Record<string, string>} link @param {string} [beat] @returns {Record<string, string>}
 */
export function linkToBeat(link, beat) {
  const { mode, ...rest } = link;
  return beat ? { beat, ...rest, mode } : link;
}

/** Null if the text is no challenge. */
export function readChallenge(text = "") {
  const [whole, score, seen] = /^(?:me|(\d{1,3})(-seen)?)$/.exec(text) ?? [];
  return whole ? { score: score ? Number(score) : null, sawDice: Boolean(seen) } : null;
}
