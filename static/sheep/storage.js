// What outlives the page: the recent games, the best scores and the flocks played.

/** @import { Game } from "./rules/game.js" */
/** @import { Spec } from "./rules/grid.js" */
/** @import { Setup } from "./rules/links.js" */
/** @import { Save } from "./rules/saves.js" */
import { isUnderWay, tallyGame } from "./rules/game.js";
import { linkQuery } from "./rules/links.js";
import { flockQuery } from "./rules/replays.js";
import { openSave, saveOf } from "./rules/saves.js";
import { StoredList } from "./stored-list.js";

const GAMES_KEPT = 30;
/** So many of the latest games stay, finished or not, since the player may want another look. */
const LATEST_GAMES = 10;
const RECORDS_KEPT = 400;
const FLOCKS_KEPT = 200;
/** A table's best may yet be taken back, so the next best are kept behind it. */
const SCORES_PER_RECORD = 3;

/**
 * @typedef {Save & { playedAt?: number, handedOut?: boolean }} StoredSave With when it last
 *   changed, and whether its board was printed or sent.
 * @typedef {{ version: 1, link: string, score: number, tableRolls?: string }} StoredScore
 */

/** Which of the games with one link this is. @param {Game | Save} game */
export function attemptOf({ attempt, secondGo }) {
  return attempt ?? (secondGo ? 2 : 1);
}

/** Whether it was played, typed in or handed out, and not merely dealt. @param {StoredSave} save */
function worthKeeping({ link, rolls, sawBest, handedOut, challenge }) {
  return rolls || sawBest || handedOut || challenge || /(sheep|bushes)=[a-z]/.test(link);
}

/**
 * Scores are compared between games that differ only in their seed, and second goes apart.
 * @param {Setup} setup @param {boolean} secondGo
 */
function recordLink({ link: { seed, ...settings } }, secondGo) {
  return linkQuery({ ...settings, ...(secondGo && { go: "2" }) });
}

/** The typed rolls that a table's score rests on. @param {Game} game */
function tableRollsOf({ setup, rolls }) {
  return setup.dice ? undefined : `${setup.link.seed ?? ""}/${rolls.join("")}`;
}

/** @param {any} entry */
function hasLink(entry) {
  return typeof entry?.link === "string";
}

/** @param {any} entry */
function isScore(entry) {
  return hasLink(entry) && Number.isInteger(entry.score) && entry.score >= 0 && entry.score < 1000;
}

export class Store {
  /** @param {Spec} spec */
  constructor(spec) {
    this.spec = spec;
    /** @type {StoredList<StoredSave>} */
    this.games = new StoredList("sheep-games", GAMES_KEPT, (save) => openSave(spec, save));
    /** The scores of one link stand best first. @type {StoredList<StoredScore>} */
    this.records = new StoredList("sheep-records", RECORDS_KEPT, isScore);
    /** @type {StoredList<{ version: 1, link: string }>} */
    this.flocks = new StoredList("sheep-flocks", FLOCKS_KEPT, hasLink);
    for (const list of [this.games, this.records, this.flocks]) list.read();
  }

  /** The keys that hold what could not be read. */
  get damagedKeys() {
    return [this.games, this.records, this.flocks].map((list) => list.damagedAt).filter(Boolean);
  }

  /**
   * Says whether it will outlive the page.
   * @param {Game} game @param {boolean} [handedOut] Its board is being printed or sent.
   */
  saveGame(game, handedOut) {
    const save = saveOf(game);
    const before = this.savesOf(game.setup).find((other) => attemptOf(other) === attemptOf(game));
    const unplayed = before?.rolls === save.rolls && `${before.moves}` === `${save.moves}`;
    const entry = {
      ...save,
      playedAt: unplayed && worthKeeping(before) ? before.playedAt : Date.now(),
      handedOut: handedOut || before?.handedOut,
    };
    const others = this.games.entries.filter((other) => other !== before && worthKeeping(other));
    return this.games.write(this.#withRoomMade([entry, ...others]));
  }

  /** In a full list, a game in progress outlasts the other old ones. @param {StoredSave[]} saves */
  #withRoomMade(saves) {
    if (saves.length <= GAMES_KEPT) return saves;
    const oldestFirst = saves.slice(LATEST_GAMES).reverse();
    const spare = oldestFirst.find(
      (save) => !isUnderWay(this.spec, /** @type {Game} */ (openSave(this.spec, save))),
    );
    return saves.filter((save) => save !== spare);
  }

  /** The latest first. The earliest saves have no date. */
  recentGames() {
    return this.games.read().map((save) => {
      const date = new Date(Number.isInteger(save.playedAt) ? Number(save.playedAt) : Number.NaN);
      const game = /** @type {Game} */ (openSave(this.spec, save));
      return { game, date: Number.isNaN(date.getTime()) ? null : date };
    });
  }

  /** @param {Pick<Setup, "link">} setup */
  savesOf({ link }) {
    const query = linkQuery(link);
    return this.games.read().filter((save) => save.link === query);
  }

  /** @param {Pick<Setup, "link">} setup @param {number} [attempt] The latest, if left out. */
  findGame(setup, attempt) {
    const save = this.savesOf(setup).find((each) => !attempt || attemptOf(each) === attempt);
    return openSave(this.spec, save);
  }

  /** The game, numbered to be saved beside the others with its link. @param {Game} game */
  asNewAttempt(game) {
    const begun = this.savesOf(game.setup).filter(({ rolls }) => rolls);
    return { ...game, attempt: 1 + Math.max(0, ...begun.map(attemptOf)) };
  }

  /** @param {Game} game */
  noteFlockPlayed(game) {
    const link = flockQuery(this.spec, game);
    const others = this.flocks.read().filter((flock) => flock.link !== link);
    this.flocks.write([{ version: 1, link }, ...others]);
  }

  /** @param {Game} game */
  wasFlockPlayed(game) {
    const link = flockQuery(this.spec, game);
    return this.flocks.read().some((flock) => flock.link === link);
  }

  /** @param {Setup} setup */
  bestScore(setup, secondGo = false) {
    const link = recordLink(setup, secondGo);
    return this.records.read().find((record) => record.link === link)?.score ?? null;
  }

  /** Says whether this is a new best. @param {Game} game A finished one. */
  saveScore(game) {
    const { score } = tallyGame(this.spec, game);
    const before = this.bestScore(game.setup, game.secondGo) ?? 0;
    const link = recordLink(game.setup, game.secondGo);
    const rivals = this.records.entries.filter((record) => record.link === link);
    /** @type {StoredScore[]} */
    const scores = [...rivals, { version: 1, link, score, tableRolls: tableRollsOf(game) }];
    const kept = scores
      .sort((a, b) => b.score - a.score)
      .filter((each) => each === scores.find(({ tableRolls }) => tableRolls === each.tableRolls))
      .slice(0, SCORES_PER_RECORD);
    this.records.write([...kept, ...this.records.entries.filter((each) => each.link !== link)]);
    return score > before;
  }

  /** Forgets what was scored with this table's rolls, as one was mistyped. @param {Game} game */
  withdrawScore(game) {
    const links = [false, true].map((secondGo) => recordLink(game.setup, secondGo));
    const stands = (/** @type {StoredScore} */ { link, tableRolls }) =>
      !links.includes(link) || tableRolls !== tableRollsOf(game);
    this.records.write(this.records.read().filter(stands));
  }
}
