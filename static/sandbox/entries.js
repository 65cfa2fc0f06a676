/** A key and its new value, or null if it was removed. @typedef {[string, string | null]} Change */

/** @param {unknown} each @returns {each is Change} */
export function isChange(each) {
  if (!Array.isArray(each)) return false;
  return typeof each[0] === "string" && (each[1] === null || typeof each[1] === "string");
}

/** A game's saves, held to a limit on the characters of all keys and values. */
export class Entries {
  /** @param {number} limit @param {Iterable<Change>} stored */
  constructor(limit, stored) {
    /** @type {Map<string, string>} */
    this.values = new Map();
    this.size = 0;
    // Two tabs can together store a little too much, and none of it may be dropped.
    this.limit = Number.POSITIVE_INFINITY;
    for (const [key, value] of stored) this.change(key, value);
    this.limit = limit;
  }

  /**
   * Says whether there was room. If not, nothing changes.
   * @param {string} key @param {string | null} value
   */
  change(key, value) {
    /** @param {string | null | undefined} text */
    const cost = (text) => (typeof text === "string" ? key.length + text.length : 0);
    const growth = cost(value) - cost(this.values.get(key));
    if (growth > 0 && this.size + growth > this.limit) return false;
    this.size += growth;
    if (value === null) this.values.delete(key);
    else this.values.set(key, value);
    return true;
  }
}
