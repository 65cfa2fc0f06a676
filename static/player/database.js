// IndexedDB, because all doors would share the 5 MB of the page's localStorage.

/** @typedef {import("../sandbox/entries.js").Change} Change */

const STORE = "saves";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function openDatabase() {
  const request = indexedDB.open("door-saves", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return outcomeOf(request);
}

/** @param {IDBDatabase} database @param {string} shelf @returns {Promise<Change[]>} */
export function readSaves(database, shelf) {
  // An array sorts after every string.
  const onThisShelf = IDBKeyRange.bound([shelf], [shelf, []]);
  return outcomeOf(database.transaction(STORE).objectStore(STORE).getAll(onThisShelf));
}

/** @param {IDBDatabase} database @param {string} shelf @param {Change[]} changes */
export function writeSaves(database, shelf, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    for (const [key, value] of changes) {
      if (value === null) store.delete([shelf, key]);
      else store.put([key, value], [shelf, key]);
    }
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    // At once, since the page may be on its way out.
    transaction.commit?.();
  });
}
