/** @typedef {Record<string, string | undefined>} Texts */

/** What the browser refused to store. @type {Map<string, string>} */
const thisPageView = new Map();

/** @type {() => Texts} */
let store = () => localStorage;
/** @type {(news: Texts) => void} */
let onChange = () => {};
let pageIsFull = false;

/**
 * For a frame, whose page keeps its texts. They are missing if that page can keep nothing either.
 * @param {Texts | undefined} texts @param {(news: Texts) => void} send
 */
export function storeElsewhere(texts, send) {
  if (texts) [store, onChange] = [() => texts, send];
}

/** Its page says so only afterwards, so no later text counts as stored. @param {Texts} refused */
export function notePageIsFull(refused) {
  pageIsFull = true;
  for (const [key, text] of Object.entries(refused)) thisPageView.set(key, text ?? "");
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
    if (pageIsFull) thisPageView.set(key, text);
    else thisPageView.delete(key);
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
