/** What the browser refused to store. @type {Map<string, string>} */
const thisPageView = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return thisPageView.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** An empty text forgets the key. @param {string} key @param {string} text */
export function remember(key, text) {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
    thisPageView.delete(key);
  } catch {
    thisPageView.set(key, text);
  }
}

export function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
