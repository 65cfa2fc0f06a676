// What outlives the page: the last few games, the best scores and the flocks played. Each is read
// afresh before a write, as another tab may have played since.

/** @import { Game } from "./rules/game.js" */
/** @import { Spec } from "./rules/grid.js" */
/** @import { Setup } from "./rules/links.js" */
/** @import { Save } from "./rules/saves.js" */
import { readStored, writeStored } from "../kit/storage.js";
import { linkQuery } from "./rules/links.js";
import { flockQuery } from "./rules/replays.js";
import { openSave, saveOf } from "./rules/saves.js";

const GAMES_KEY = "sheep-games";
const RECORDS_KEY = "sheep-records";
const FLOCKS_KEY = "sheep-flocks";
const GAMES_KEPT = 10;
const RECORDS_KEPT = 200;
const FLOCKS_KEPT = 200;

/**
 * A save, with when it last changed and whether its board was printed or sent.
 * @typedef {Save & { playedAt?: number, handedOut?: boolean }} StoredSave
 */

/**
 * Newest first. Each entry has a `link`, and may be damaged otherwise.
 * @param {string} key @returns {any[]}
 */
function readEntries(key) {
  try {
    const entries = JSON.parse(readStored(key) ?? "[]");
    return Array.isArray(entries) ? entries.filter((entry) => typeof entry?.link === "string") : [];
  } catch {
    return [];
  }
}

/**
 * A second go is kept beside the first, not over it.
 * @param {{ link: string, secondGo?: boolean }} one
 * @param {{ link: string, secondGo?: boolean }} other
 */
function isSameEntry(one, other) {
  return one.link === other.link && !one.secondGo === !other.secondGo;
}

/**
 * @param {string} key @param {{ link: string }} entry @param {any[]} entries @param {number} most
 */
function storeAsNewest(key, entry, entries, most) {
  const others = entries.filter((other) => !isSameEntry(entry, other));
  return writeStored(key, JSON.stringify([entry, ...others].slice(0, most)));
}

/** Whether it was played, typed in or handed out, and not merely dealt. @param {StoredSave} save */
function worthKeeping({ link, rolls, sawBest, handedOut }) {
  return rolls || sawBest || handedOut || /(sheep|bushes)=[a-z]/.test(link);
}

/**
 * Says whether it will outlive the page.
 * @param {Game} game
 * @param {boolean} [handedOut] Its board is being printed or sent.
 */
export function storeGame(game, handedOut) {
  const earlier = readEntries(GAMES_KEY).filter(worthKeeping);
  const save = saveOf(game);
  const before = earlier.find((other) => isSameEntry(save, other));
  const unplayed =
    before?.rolls === save.rolls && JSON.stringify(before.moves) === JSON.stringify(save.moves);
  const entry = {
    ...save,
    playedAt: unplayed ? before.playedAt : Date.now(),
    handedOut: handedOut || before?.handedOut,
  };
  return storeAsNewest(GAMES_KEY, entry, earlier, GAMES_KEPT);
}

/** The latest first. The earliest saves have no date. @param {Spec} spec */
export function recentGames(spec) {
  return readEntries(GAMES_KEY).flatMap((save) => {
    const game = openSave(spec, save);
    const date = new Date(Number.isInteger(save.playedAt) ? save.playedAt : Number.NaN);
    return game ? [{ game, date: Number.isNaN(date.getTime()) ? null : date }] : [];
  });
}

/** @param {Spec} spec @param {Setup["link"]} link */
export function storedGame(spec, link) {
  const query = linkQuery(link);
  const save = readEntries(GAMES_KEY).find((entry) => entry.link === query);
  return openSave(spec, save);
}

/** @param {Spec} spec @param {Game} game */
export function storeFlockPlayed(spec, game) {
  const flock = { version: 1, link: flockQuery(spec, game) };
  storeAsNewest(FLOCKS_KEY, flock, readEntries(FLOCKS_KEY), FLOCKS_KEPT);
}

/** @param {Spec} spec @param {Game} game */
export function wasFlockPlayed(spec, game) {
  const query = flockQuery(spec, game);
  return readEntries(FLOCKS_KEY).some(({ link }) => link === query);
}

/**
 * Scores are compared between games that differ only in their seed, and second goes apart.
 * @param {Setup} setup @param {boolean} secondGo
 */
function recordLink({ link: { seed, ...settings } }, secondGo) {
  return linkQuery({ ...settings, ...(secondGo && { go: "2" }) });
}

/** @param {Setup} setup @returns {number | null} */
export function readRecord(setup, secondGo = false) {
  const query = recordLink(setup, secondGo);
  const score = readEntries(RECORDS_KEY).find(({ link }) => link === query)?.score;
  return Number.isInteger(score) && score >= 0 && score < 1000 ? score : null;
}

/**
 * Keeps the better of this score and the stored one, and says whether this is a new best.
 * @param {Setup} setup @param {number} score
 */
export function storeRecord(setup, score, secondGo = false) {
  const before = readRecord(setup, secondGo) ?? 0;
  const record = { version: 1, link: recordLink(setup, secondGo), score: Math.max(score, before) };
  storeAsNewest(RECORDS_KEY, record, readEntries(RECORDS_KEY), RECORDS_KEPT);
  return score > before;
}
