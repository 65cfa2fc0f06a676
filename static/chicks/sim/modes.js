// The two sets of rules. Relaxed is the spec file as written; Standard changes some of its numbers.

/** @import { Mode, Spec } from "./types.js" */

/** @type {Record<Mode, string>} */
export const MODE_NAMES = { standard: "Standard", relaxed: "Relaxed" };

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
export function specFor(spec, mode) {
  if (!Object.hasOwn(MODE_NAMES, mode)) {
    throw new RangeError(`The mode should be "standard" or "relaxed", not "${mode}".`);
  }
  const relaxed = spec.relaxed ?? spec;
  return mode === "relaxed" ? relaxed : { ...withChanges(relaxed, relaxed.standard), relaxed };
}
