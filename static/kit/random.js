/**
 * A seeded generator (mulberry32). It is plain data, so a saved game can hold one.
 * @typedef {{ state: number }} Random
 */

/**
 * Streams of one seed are independent: drawing from one never shifts another.
 * @param {string} seed @param {string} [stream] @returns {Random}
 */
export function seededRandom(seed, stream = "") {
  let state = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(`${stream}/${seed}`)) {
    state = Math.imul(state ^ byte, 0x01000193);
  }
  return { state: state >>> 0 };
}

/** From 0 up to, but never, 1. @param {Random} random */
export function randomUnit(random) {
  random.state = (random.state + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(random.state ^ (random.state >>> 15), random.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

/** @param {Random} random @param {number} low @param {number} high */
export function randomBetween(random, low, high) {
  return low + randomUnit(random) * (high - low);
}

/** @param {Random} random @param {number} count */
export function randomIndex(random, count) {
  return Math.floor(randomUnit(random) * count);
}

/** @template T @param {Random} random @param {readonly T[]} items */
export function randomItem(random, items) {
  return items[randomIndex(random, items.length)];
}

/**
 * Distinct items.
 * @template T @param {Random} random @param {readonly T[]} items @param {number} count
 */
export function randomSample(random, items, count) {
  const left = [...items];
  return left.slice(0, count).map(() => left.splice(randomIndex(random, left.length), 1)[0]);
}
