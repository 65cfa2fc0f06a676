// A browser tab with no page in it: the real game, actions and storage, and the words it would show.

import { webcrypto } from "node:crypto";
import { createActions } from "../../../static/sheep/actions.js";
import { openingGame } from "../../../static/sheep/opening.js";
import { Play } from "../../../static/sheep/play.js";
import { Store } from "../../../static/sheep/storage.js";
import { noteWords } from "../../../static/sheep/view/notes.js";
import { outcomeWords } from "../../../static/sheep/view/review-words.js";
import { kindWords, progressWords, statusWords } from "../../../static/sheep/view/words.js";
import { spec } from "./helpers.js";

// Node 18 lacks the global.
globalThis.crypto ??= webcrypto;

function storageOver(items) {
  return {
    getItem: (key) => items[key] ?? null,
    setItem: (key, text) => {
      items[key] = text;
    },
  };
}

/** Starts a browser profile, and gives its localStorage as an object. */
export function newProfile(stored = {}) {
  const items = { ...stored };
  globalThis.localStorage = storageOver(items);
  return items;
}

// The solver runs only when a test waits for it.
const messages = [];
globalThis.setTimeout = (task) => messages.push(task);
globalThis.MessageChannel = class {
  port1 = { close() {} };
  port2 = { postMessage: () => messages.push(() => this.port1.onmessage?.()) };
};

export class Tab {
  address = { search: "", hash: "" };

  constructor(query = "", { solver = {}, session = {} } = {}) {
    this.session = session;
    this.spec = { ...spec, solver: { ...spec.solver, ...solver } };
    this.visit(query);
  }

  focus() {
    globalThis.sessionStorage = storageOver(this.session);
    globalThis.location = this.address;
    globalThis.history = {
      replaceState: (_state, _title, url = this.address.search) => {
        this.address.search = url;
      },
    };
  }

  visit(query) {
    this.play?.analysis.stop();
    this.address.search = query && `?${query}`;
    this.focus();
    this.store = new Store(this.spec);
    const { game, problem } = openingGame(this.store, this.address.search);
    this.notice = problem;
    this.play = new Play(this.store, game, () => {});
    this.actions = createActions(this.play, {
      askFirst: (_words, act) => {
        this.agree = act;
      },
      showNotice: (message) => {
        this.notice = message;
      },
      bringBoardIntoView() {},
    });
    if (!problem) this.play.save();
    return this;
  }

  reload() {
    return this.visit(this.address.search.slice(1));
  }

  /**
   * Each step is a button's action, a table's roll, "agree" to the question just asked, "wait" for
   * the solver, or a place as "turn,x,y".
   */
  does(steps) {
    this.focus();
    for (const step of steps.split(" ").filter(Boolean)) {
      const { agree } = this;
      const [turn, x, y] = step.split(",").map(Number);
      this.agree = null;
      if (step === "agree") agree();
      else if (step === "wait") while (messages.length > 0) messages.shift()();
      else if (/^\d$/.test(step)) this.play.roll(turn);
      else if (step.includes(",")) this.play.makeMove({ turn, x, y });
      else this.actions.buttons[step]();
    }
    return this;
  }

  get game() {
    return this.play.game;
  }

  get kind() {
    return kindWords(spec, this.game);
  }

  get words() {
    return [noteWords(this.play), ...statusWords(this.play), ...outcomeWords(this.play)].join(" ");
  }

  get recent() {
    return this.store.recentGames().map(({ game }) => progressWords(spec, game));
  }

  openRecent(index) {
    this.focus();
    const games = this.store.recentGames();
    this.actions.open(games[index % games.length].game);
    return this;
  }
}
