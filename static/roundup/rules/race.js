// A round boiled down to the moments at which it scored, and how two such runs compare.

import { HERD_KINDS } from "./state.js";

/**
 * @import { ScoringKind, Spec } from "./state.js"
 * @typedef {{ kind: ScoringKind, tenths: number }} Moment In tenths of a second from the start.
 * @typedef {{ moments: Moment[], byKeys: boolean, cats?: number }} Run With the cats bothered.
 * @typedef {{ score: number, loose: number, clearedAt: number | null }} Standing
 */

/** @param {number} seconds */
export function inTenths(seconds) {
  return Math.round(seconds * 10);
}

/**
 * Where a run stood at that time, or else at its end.
 * @param {Spec} spec @param {Run} run @returns {Standing}
 */
export function standingOf({ cast, clearBonus }, { moments }, until = Infinity) {
  let score = 0;
  let loose = HERD_KINDS.reduce((sum, kind) => sum + cast[kind].count, 0);
  let clearedAt = null;
  for (const { kind, tenths } of moments) {
    if (tenths > until) break;
    score += cast[kind].points;
    if ("count" in cast[kind] && --loose === 0) {
      score += clearBonus;
      clearedAt = tenths / 10;
    }
  }
  return { score, loose, clearedAt };
}

/**
 * The sooner clear wins; failing that, the higher score. The margin is below 0 for a loss.
 * @param {Standing} mine @param {Standing} theirs
 * @returns {{ by: "clearing" | "seconds" | "points", margin: number }}
 */
export function judge(mine, theirs) {
  if (mine.clearedAt === theirs.clearedAt) {
    return { by: "points", margin: mine.score - theirs.score };
  }
  if (mine.clearedAt === null) return { by: "clearing", margin: -1 };
  if (theirs.clearedAt === null) return { by: "clearing", margin: 1 };
  return { by: "seconds", margin: theirs.clearedAt - mine.clearedAt };
}
