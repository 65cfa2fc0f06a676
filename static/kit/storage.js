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

/** @param {string} key */
export function forgetStored(key) {
  unstored.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that cannot be reached holds nothing to forget.
  }
}
