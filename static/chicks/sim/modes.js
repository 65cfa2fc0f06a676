// The sets of rules. Relaxed is the spec file as written; Standard changes some of its numbers.
// Standard has editions, so that a campaign ends on the terms on which it began.

/** @import { Game, Mode, Spec } from "./types.js" */

export const LATEST_EDITION = 2;

/** @type {Record<Mode, string>} */
export const MODE_NAMES = { standard: "Standard", relaxed: "Relaxed" };

/** @param {Pick<Game, "mode" | "edition">} game */
export function rulesName({ mode, edition }) {
  const isEarlier = mode === "standard" && edition < LATEST_EDITION;
  return `${MODE_NAMES[mode]}${isEarlier ? " (first edition)" : ""}`;
}

/** @param {any} numbers @param {any} changes @returns {any} */
function withChanges(numbers, changes) {
  if (changes.constructor !== Object) return changes;
  const changed = Object.keys(changes).map((key) => [
    key,
    withChanges(numbers?.[key], changes[key]),
  ]);
  return { ...numbers, ...Object.fromEntries(changed) };
}

/**
 * The numbers that a mode plays by.
 * @param {Spec} spec The spec file, or the spec of a game in either mode.
 * @param {Mode} mode
 * @returns {Spec}
 */
export function specFor(spec, mode, edition = LATEST_EDITION) {
  if (!Object.hasOwn(MODE_NAMES, mode)) {
    throw new RangeError(`The mode should be "standard" or "relaxed", not "${mode}".`);
  }
  const relaxed = spec.relaxed ?? spec;
  if (mode === "relaxed") return relaxed;
  const changes = [relaxed.firstStandard, relaxed.standard][edition - 1];
  if (!changes) throw new RangeError(`Standard has no edition ${edition}.`);
  return { ...withChanges(relaxed, changes), relaxed };
}
