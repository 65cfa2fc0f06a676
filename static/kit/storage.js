/** What localStorage refused to take, kept for this page view. @type {Map<string, string>} */
const unstored = new Map();

/** @param {string} key @returns {string | null} */
export function readStored(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Says whether the text will outlive the page. @param {string} key @param {string} text */
export function writeStored(key, text) {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

/** Whether the key's text will go with the page. @param {string} key */
export function isUnstored(key) {
  return unstored.has(key);
}

/** @param {string} key */
export function forgetStored(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that cannot be reached holds nothing to forget.
  }
}

/**
 * Keeps a save that cannot be read under a key of its own, where no later save writes over it.
 * @param {string} key The one it was read from. @param {string} text
 * @returns {string | null} Where it is now. After null (storage is full), leave `key` as it is.
 */
export function setAside(key, text) {
  for (let number = 1; ; number++) {
    const place = `${key}.unreadable-${number}`;
    if ((readStored(place) ?? text) === text) return writeStored(place, text) ? place : null;
  }
}

/**
 * Has the browser ask before a reload, a link or a closed tab takes play that is not stored.
 * @param {() => boolean} wouldLosePlay
 */
export function askBeforeLeaving(wouldLosePlay) {
  addEventListener("beforeunload", (event) => {
    if (wouldLosePlay()) event.preventDefault();
  });
}
