// The best score, which is all that the game stores.

import { readStored, writeStored } from "../kit/storage.js";

/** Anything but a plain integer of a believable length reads as 0. @param {string} key */
export function readBest(key) {
  const text = readStored(key)?.trim() ?? "";
  return /^\d{1,6}$/.test(text) ? Number(text) : 0;
}

/**
 * Says whether it is a new best. Reads first, as another tab may have done better.
 * @param {string} key @param {number} score
 */
export function storeIfBest(key, score) {
  const better = score > readBest(key);
  if (better) writeStored(key, String(score));
  return better;
}
