// What a tab would remember of the game over a reload. Twine's stories keep their place by both.

import { isChange } from "../sandbox/entries.js";

/** @param {string} key */
function recall(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text @param {number} limit */
function remember(key, text, limit) {
  try {
    sessionStorage.removeItem(key);
    if (text.length <= limit) sessionStorage.setItem(key, text);
  } catch {
    // The game still has it until the page is left.
  }
}

/**
 * Keeps the game's sessionStorage and hash, and gives what they last were.
 * @param {{ slug: string, saveLimit: number }} spec
 * @param {(handle: (message: any) => void) => void} hearGame
 * @returns {{ entries: import("../sandbox/entries.js").Change[], hash: string }}
 */
export function keepSession({ slug, saveLimit }, hearGame) {
  const [entriesKey, hashKey] = [`door-session/${slug}`, `door-hash/${slug}`];
  hearGame(({ session, hash }) => {
    if (typeof hash === "string") remember(hashKey, hash, saveLimit);
    if (!Array.isArray(session)) return;
    remember(entriesKey, JSON.stringify(session.filter(isChange)), saveLimit);
  });
  return { entries: JSON.parse(recall(entriesKey) ?? "[]"), hash: recall(hashKey) ?? "" };
}
