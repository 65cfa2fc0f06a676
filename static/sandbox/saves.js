import { provideCookies } from "./cookies.js";
import { Entries } from "./entries.js";
import { LIMITS } from "./protocol.js";
import { createStorage, replaceStorageMethods } from "./storage.js";

/** @typedef {import("./protocol.js").Area} Area */

/**
 * Gives the game storage that the door page keeps. Even on an origin of its own, since browsers
 * refuse or soon forget what another site's frame stores.
 * @param {MessagePort} doorPage @param {import("./protocol.js").Welcome["saves"]} saves
 */
export function provideSaves(doorPage, saves) {
  /** @param {Area} area */
  const open = (area) => {
    const entries = new Entries(LIMITS[area], saves?.[area] ?? []);
    /** @type {Map<string, string | null>} */
    const unsent = new Map();
    const send = () => {
      doorPage.postMessage({ area, changes: [...unsent] });
      unsent.clear();
    };
    const storage = createStorage(entries, (key, value) => {
      if (!unsent.size) queueMicrotask(send);
      unsent.set(key, value);
    });
    return { entries, storage };
  };
  const opened = { local: open("local"), session: open("session"), cookies: open("cookies") };

  replaceStorageMethods();
  Object.defineProperties(window, {
    localStorage: { get: () => opened.local.storage, configurable: true },
    sessionStorage: { get: () => opened.session.storage, configurable: true },
  });
  provideCookies(opened.cookies.entries, opened.cookies.storage);

  /** From another frame or tab. @param {MessageEvent<import("./protocol.js").Changes>} event */
  doorPage.onmessage = ({ data: { area, changes } }) => {
    const { entries, storage } = opened[area];
    for (const [key, newValue] of changes) {
      const oldValue = entries.values.get(key) ?? null;
      entries.change(key, newValue);
      if (area === "cookies") continue;
      const news = new StorageEvent("storage", { key, oldValue, newValue, url: location.href });
      dispatchEvent(Object.defineProperty(news, "storageArea", { value: storage }));
    }
  };
}
