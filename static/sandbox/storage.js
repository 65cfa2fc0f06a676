/** @typedef {import("./entries.js").Entries} Entries */
/** @typedef {{ values: Map<string, string>, write: (key: string, value: string | null) => void }} Backing */

/** @type {WeakMap<object, Backing>} */
const areas = new WeakMap();

/** @param {object} storage */
function areaOf(storage) {
  const area = areas.get(storage);
  if (!area) throw new TypeError("Illegal invocation");
  return area;
}

/** On the prototype, since games extend it, and call its methods through it. */
export function replaceStorageMethods() {
  /** @type {ThisType<object> & Record<string, any>} */
  const methods = {
    get length() {
      return areaOf(this).values.size;
    },
    key(/** @type {unknown} */ index) {
      return [...areaOf(this).values.keys()][Number(index) >>> 0] ?? null;
    },
    getItem(/** @type {unknown} */ key) {
      return areaOf(this).values.get(String(key)) ?? null;
    },
    setItem(/** @type {unknown} */ key, /** @type {unknown} */ value) {
      areaOf(this).write(String(key), String(value));
    },
    removeItem(/** @type {unknown} */ key) {
      areaOf(this).write(String(key), null);
    },
    clear() {
      const { values, write } = areaOf(this);
      for (const key of [...values.keys()]) write(key, null);
    },
  };
  Object.defineProperties(Storage.prototype, Object.getOwnPropertyDescriptors(methods));
}

/**
 * A Storage over those entries, whose keys are also its properties.
 * @param {Entries} entries
 * @param {(key: string, value: string | null) => void} changed
 * @returns {Storage}
 */
export function createStorage(entries, changed) {
  const { values } = entries;

  /** @type {Backing["write"]} */
  const write = (key, value) => {
    if ((values.get(key) ?? null) === value) return;
    if (!entries.change(key, value)) {
      throw new DOMException(`Setting '${key}' exceeded the quota.`, "QuotaExceededError");
    }
    changed(key, value);
  };

  /** @param {string | symbol} key @returns {key is string} */
  const isStored = (key) =>
    typeof key === "string" && values.has(key) && !(key in Storage.prototype);

  const storage = new Proxy(Object.create(Storage.prototype), {
    get: (target, key, self) => (isStored(key) ? values.get(key) : Reflect.get(target, key, self)),
    has: (target, key) => isStored(key) || key in target,
    ownKeys: () => [...values.keys()].filter(isStored),
    getOwnPropertyDescriptor: (_, key) =>
      isStored(key)
        ? { value: values.get(key), writable: true, enumerable: true, configurable: true }
        : undefined,
    set(target, key, value) {
      if (typeof key === "symbol") return Reflect.set(target, key, value);
      write(key, String(value));
      return true;
    },
    deleteProperty(_, key) {
      if (isStored(key)) write(key, null);
      return true;
    },
  });
  areas.set(storage, { values, write });
  return storage;
}
