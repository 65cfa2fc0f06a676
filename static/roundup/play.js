// A round together with what the player did in it, and whom they race.

import { inTenths, standingOf } from "./rules/race.js";

/**
 * @import { Run, Standing } from "./rules/race.js"
 * @import { Happening, Round, ScoringKind, Spec, Sprite } from "./rules/state.js"
 * @typedef {{ run: Run, result: Standing, isOwn: boolean }} Rival
 */

/**
 * @typedef {object} Play
 * @property {Round} round
 * @property {Run} run
 * @property {Sprite[]} penned
 * @property {boolean} tapped Whether the player has touched an animal yet.
 * @property {Rival} [rival]
 */

/** @param {Round} round @param {Rival} [rival] @returns {Play} */
export function newPlay(round, rival) {
  return { round, run: { moments: [], byKeys: false }, penned: [], tapped: false, rival };
}

/** @param {Spec} spec @param {Run} run @param {boolean} isOwn @returns {Rival} */
export function rivalFrom(spec, run, isOwn) {
  return { run, result: standingOf(spec, run), isOwn };
}

/** @param {Play} play @param {Happening} happening */
export function recordHappening({ round, run, penned }, happening) {
  if (!("points" in happening)) return;
  const kind = /** @type {ScoringKind} */ (happening.sprite.kind);
  run.moments.push({ kind, tenths: inTenths(round.elapsed) });
  if (happening.type === "penned") penned.push(happening.sprite);
}
