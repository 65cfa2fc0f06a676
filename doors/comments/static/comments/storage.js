/** @typedef {Record<string, string | undefined>} Texts */

/** What the browser refused to store. @type {Map<string, string>} */
const thisPageView = new Map();

/** @type {() => Texts} */
let store = () => localStorage;
/** @type {(news: Texts) => void} */
let onChange = () => {};

/**
 * For a frame, whose page keeps its texts. They are missing if that page can keep nothing either.
 * @param {Texts | undefined} texts @param {(news: Texts) => void} send
 */
export function storeElsewhere(texts, send) {
  if (texts) [store, onChange] = [() => texts, send];
}

/** @param {string} key */
export function recall(key) {
  try {
    return thisPageView.get(key) ?? store()[key] ?? "";
  } catch {
    return "";
  }
}

/**
 * Says whether the text will outlive the page. An empty one forgets the key.
 * @param {string} key @param {string} text
 */
export function remember(key, text) {
  try {
    if (text) store()[key] = text;
    else delete store()[key];
    onChange({ [key]: text || undefined });
    thisPageView.delete(key);
  } catch {
    thisPageView.set(key, text);
  }
  return !thisPageView.has(key);
}

export function storedKeys() {
  try {
    return [...new Set([...Object.keys(store()), ...thisPageView.keys()])].sort();
  } catch {
    return [...thisPageView.keys()];
  }
}
