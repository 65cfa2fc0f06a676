/**
 * In a sandbox these throw. Made absent, they let a game's own fallback take over.
 * @param {boolean} hasOwnOrigin @param {import("./reports.js").Report} report
 */
export function removeWhatThrows(hasOwnOrigin, report) {
  // On any origin, since a service worker could answer with pages that have no policy.
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
  if (hasOwnOrigin) return;
  Reflect.deleteProperty(window, "caches");

  /** @type {object | undefined} */
  let database;
  Object.defineProperty(window, "indexedDB", {
    configurable: true,
    get() {
      report("indexeddb", "");
      return database;
    },
    set: (value) => (database = value),
  });
  // Emscripten, under Godot and Unity, aborts if there is none, but plays on if it cannot open it.
  const refuse = () => {
    throw new DOMException("IndexedDB needs an origin of its own.", "SecurityError");
  };
  for (const name of /** @type {const} */ (["instantiate", "instantiateStreaming"])) {
    const instantiate = window.WebAssembly?.[name];
    if (!instantiate) return;
    WebAssembly[name] = (/** @type {any[]} */ ...parts) => {
      database ??= { open: refuse, deleteDatabase: refuse };
      return Reflect.apply(instantiate, WebAssembly, parts);
    };
  }
}
