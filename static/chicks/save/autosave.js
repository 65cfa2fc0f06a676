// The game kept in the browser. One that cannot be read is left as it is.

import { readStored, writeStored } from "../../kit/storage.js";
import { loadGame, saveText } from "./save.js";
import { SaveError } from "./shape.js";

/** @import { Game, Spec } from "../sim/types.js" */

const AUTOSAVE_KEY = "chicks.save";

export class Autosave {
  /** Why play is not being saved, or "". */
  problem = "";
  /** The stored text, if it could not be opened. */
  unreadable = "";
  /** What this tab last read or wrote. */
  #lastSeenText = "";

  /** The stored game, if it is new to this tab. @param {Spec} spec */
  read(spec) {
    const text = readStored(AUTOSAVE_KEY);
    if (!text || text === this.#lastSeenText) return undefined;
    this.#lastSeenText = text;
    this.unreadable = "";
    this.problem = "";
    try {
      return loadGame(spec, text);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.unreadable = text;
      this.problem = `Your stored game could not be opened. ${error.message} It is untouched, and nothing is saved until you choose New game or import a save.`;
      return undefined;
    }
  }

  /** @param {Game} game */
  write(game) {
    if (this.unreadable) return;
    this.#lastSeenText = saveText(game);
    this.problem = writeStored(AUTOSAVE_KEY, this.#lastSeenText)
      ? ""
      : "This browser's storage is full or blocked. Export a save to keep your factory.";
  }

  /** For a game that the player chose over the stored one. @param {Game} game */
  replace(game) {
    this.unreadable = "";
    this.write(game);
  }
}
