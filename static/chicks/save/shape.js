// Small readers for untrusted JSON. Each gives a clean copy, or names the field that is wrong.

/** A save that cannot be opened. Its message is for the player. */
export class SaveError extends Error {}

/** @template T @typedef {(value: unknown, path: string) => T} Reader */

/** @param {string} detail */
export function damaged(detail) {
  return new SaveError(`The save is damaged: ${detail}.`);
}

/** @template T @param {string} wanted @param {(value: any) => boolean} fits @returns {Reader<T>} */
function readerOf(wanted, fits) {
  return (value, path) => {
    if (value === undefined) throw damaged(`${path} is missing`);
    if (!fits(value)) throw damaged(`${path} should be ${wanted}`);
    return /** @type {T} */ (value);
  };
}

/** @type {Reader<boolean>} */
export const aFlag = readerOf("true or false", (value) => typeof value === "boolean");

/** @param {number} longest @returns {Reader<string>} */
export function aText(longest) {
  return readerOf(
    `text of at most ${longest} characters`,
    (value) => typeof value === "string" && value.length <= longest,
  );
}

/** @param {number} low @param {number} high @returns {Reader<number>} */
export function aNumber(low, high) {
  return readerOf(
    `a number from ${low} to ${high}`,
    (value) => typeof value === "number" && value >= low && value <= high,
  );
}

/** @returns {Reader<number>} */
export function aWhole(low = -Infinity, high = Infinity) {
  const range = `${low > -Infinity ? ` from ${low}` : ""}${high < Infinity ? ` to ${high}` : ""}`;
  return readerOf(
    `a whole number${range}`,
    (value) => Number.isInteger(value) && value >= low && value <= high,
  );
}

/** @template {string} T @param {readonly T[]} choices @returns {Reader<T>} */
export function oneOf(choices) {
  return readerOf(`one of ${choices.join(", ")}`, (value) => choices.includes(value));
}

/** @template {string} T @param {Record<T, unknown>} table @returns {Reader<T>} */
export function keyOf(table) {
  return oneOf(/** @type {T[]} */ (Object.keys(table)));
}

/** @template T @param {Reader<T>} read @returns {Reader<T | null>} */
export function orNull(read) {
  return (value, path) => (value === null ? null : read(value, path));
}

/** @template T @param {Reader<T>} read @param {number} most @returns {Reader<T[]>} */
export function listOf(read, most, least = 0) {
  /** @type {Reader<unknown[]>} */
  const readList = readerOf(
    `a list of ${least} to ${most} entries`,
    (value) => Array.isArray(value) && value.length >= least && value.length <= most,
  );
  return (value, path) =>
    readList(value, path).map((entry, index) => read(entry, `${path}[${index}]`));
}

/** @type {Reader<Record<string, unknown>>} */
const anObject = readerOf("an object", (value) => value?.constructor === Object);

/** @template T @param {{ [Key in keyof T]: Reader<T[Key]> }} fields @returns {Reader<T>} */
export function recordOf(fields) {
  const readers = /** @type {[string, Reader<unknown>][]} */ (Object.entries(fields));
  return (value, path) => {
    const source = anObject(value, path);
    return /** @type {T} */ (
      Object.fromEntries(readers.map(([key, read]) => [key, read(source[key], `${path}.${key}`)]))
    );
  };
}

/**
 * @template {string} Key @template T @param {Record<Key, unknown>} table @param {Reader<T>} read
 * @returns {Reader<Partial<Record<Key, T>>>}
 */
export function someOf(table, read) {
  const readKey = keyOf(table);
  return (value, path) => {
    const entries = Object.entries(anObject(value, path)).map(([key, entry]) => [
      readKey(key, `each name in ${path}`),
      read(entry, `${path}.${key}`),
    ]);
    return Object.fromEntries(entries);
  };
}
