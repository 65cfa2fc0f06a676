// What a visitor has not sent yet: a form's words, or an attachment. Two tabs may hold different
// texts under one key, so the later ones are stored beside the first, as `key#2` and so on.

import { recall, remember, storedKeys } from "./storage.js";

/** What this page shows, by key. @type {Map<string, string>} */
const shown = new Map();
/** The keys whose text was written in this tab, and not merely found. @type {Set<string>} */
const written = new Set();

/** This tab's own text, or else one that another left. @param {string} key */
export function unsent(key) {
  const own = inThisTab()[key];
  if (own) written.add(key);
  const text = shown.get(key) ?? own ?? placesOf(key).map(recall).find(Boolean) ?? "";
  shown.set(key, text);
  return text;
}

/** An empty text forgets this page's, and no other. @param {string} key @param {string} text */
export function keepUnsent(key, text) {
  if (text === shown.get(key)) return;
  storeUnsent(key, text);
  shown.set(key, text);
  written.add(key);
  try {
    if (text) inThisTab()[key] = text;
    else delete inThisTab()[key];
  } catch {
    // When it is full, a reload finds the stored text instead.
  }
}

export function unsentKeys() {
  return new Set([...storedKeys(), ...Object.keys(inThisTab())].map((key) => key.split("#")[0]));
}

/** Stores again what another tab has taken over, and has the browser ask if it cannot. */
export function keepUnsentOnLeaving() {
  const refused = () => [...written].filter((key) => unsent(key) && !storeUnsent(key, unsent(key)));
  addEventListener("beforeunload", (event) => refused().length > 0 && event.preventDefault());
  // Safari on a phone has no beforeunload.
  addEventListener("pagehide", refused);
}

/** Says whether it will outlive the tab. @param {string} key @param {string} text */
function storeUnsent(key, text) {
  const isOurs = (/** @type {string} */ place) => [shown.get(key), text].includes(recall(place));
  const [ours, ...copies] = placesOf(key).filter((place) => recall(place) && isOurs(place));
  for (const copy of copies) remember(copy, "");
  let place = ours ?? key;
  for (let number = 2; !ours && recall(place); number++) place = `${key}#${number}`;
  return remember(place, text);
}

/** @param {string} key */
function placesOf(key) {
  return storedKeys().filter((place) => place.split("#")[0] === key);
}

/** @returns {Record<string, string>} */
function inThisTab() {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
}
