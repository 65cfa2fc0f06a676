// What a tab would remember of the game over a reload. Twine's stories keep their place by both.

// All doors share the tab's 5 MB.
const MOST_REMEMBERED = 2 ** 20;

/** @param {string} key */
function recall(key) {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} text */
function remember(key, text) {
  try {
    sessionStorage.removeItem(key);
    if (text.length <= MOST_REMEMBERED) sessionStorage.setItem(key, text);
  } catch {
    // The game still has it until the page is left.
  }
}

/** @param {string} slug @returns {import("../sandbox/entries.js").Change[]} */
export function recallSession(slug) {
  return JSON.parse(recall(`door-session/${slug}`) ?? "[]");
}

/** @param {string} slug @param {import("../sandbox/entries.js").Entries} entries */
export function rememberSession(slug, { values }) {
  remember(`door-session/${slug}`, JSON.stringify([...values]));
}

/**
 * Keeps the game's hash, and gives the one to start with: a shared link's, or else its last.
 * @param {string} slug @param {import("./game-pages.js").GamePages} pages
 */
export function keepHash(slug, pages) {
  const key = `door-hash/${slug}`;
  pages.hear(({ hash }) => typeof hash === "string" && remember(key, hash));
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const linked = document.querySelector(":target") ? "" : location.hash;
  return (arrival?.type === "reload" ? (recall(key) ?? linked) : linked || recall(key)) ?? "";
}
