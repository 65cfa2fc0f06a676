// A round together with what the player did in it, and whom they race.

import { inTenths, standingOf } from "./rules/race.js";

/**
 * @import { Run, Standing } from "./rules/race.js"
 * @import { Happening, Round, ScoringKind, Spec, Sprite } from "./rules/state.js"
 * @typedef {Run & Standing} Result
 * @typedef {{ name?: string, commentId?: string }} Challenger Known in a race from a comment.
 * @typedef {Result & Challenger & { isOwn?: boolean }} Rival
 */

/**
 * @typedef {object} Play
 * @property {Round} round
 * @property {Run} run
 * @property {Sprite[]} penned
 * @property {string | null} chosenSeed Null for a herd that was dealt at random.
 * @property {Rival} [rival]
 * @property {boolean} [tapped] Whether the player has touched an animal yet.
 * @property {boolean} [setBest] Whether its score was stored as the best.
 */

/** @param {Round} round @param {string | null} chosenSeed @param {Rival} [rival] @returns {Play} */
export function newPlay(round, chosenSeed, rival) {
  return { round, run: { moments: [], byKeys: false, cats: 0 }, penned: [], chosenSeed, rival };
}

/** @param {Spec} spec @param {Run} run @returns {Result} */
export function resultOf(spec, run) {
  return { ...run, ...standingOf(spec, run) };
}

/** @param {Play} play @param {Happening} happening */
export function recordHappening({ round, run, penned }, happening) {
  run.cats = round.tally.cat;
  if (!("points" in happening)) return;
  const kind = /** @type {ScoringKind} */ (happening.sprite.kind);
  run.moments.push({ kind, tenths: inTenths(round.elapsed) });
  if (happening.type === "penned") penned.push(happening.sprite);
}
