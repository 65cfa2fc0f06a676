/**
 * In a sandbox these throw. Made absent, they let a game's own fallback take over.
 * @param {boolean} hasOwnOrigin @param {import("./reports.js").Report} report
 */
export function removeWhatThrows(hasOwnOrigin, report) {
  // On any origin, since a service worker could answer with pages that have no policy.
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
  if (hasOwnOrigin) return;
  Reflect.deleteProperty(window, "caches");
  Object.defineProperty(window, "indexedDB", {
    configurable: true,
    get: () => void report("indexeddb", ""),
    set: (value) => Object.defineProperty(window, "indexedDB", { value, writable: true }),
  });
}
