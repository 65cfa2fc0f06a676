// The game kept in the browser. One that cannot be read is set aside, or else left as it is.

import { readStored, setAside, writeStored } from "../../kit/storage.js";
import { loadGame, saveText } from "./save.js";
import { SaveError } from "./shape.js";

/** @import { Game, Spec } from "../sim/types.js" */

const AUTOSAVE_KEY = "chicks.save";

export class Autosave {
  /** Why play is not being saved, or "". */
  problem = "";
  /** Why the game that was stored is not the one in play, or "". */
  refusal = "";
  #refusedText = "";
  /** Whether the stored text is the only copy of something that cannot be read. */
  #isLocked = false;
  /** What this tab last read or wrote. @type {string | undefined} */
  #lastSeenText;

  /** The latest stored text that could not be opened, on this visit or an earlier one, or "". */
  get unreadable() {
    let latest = "";
    for (let number = 1; ; number++) {
      const text = readStored(`${AUTOSAVE_KEY}.unreadable-${number}`);
      if (!text) return this.#refusedText || latest;
      latest = text;
    }
  }

  /** The stored game, if it is new to this tab. @param {Spec} spec */
  read(spec) {
    const text = readStored(AUTOSAVE_KEY) ?? "";
    const isOpening = this.#lastSeenText === undefined;
    if (text === this.#lastSeenText) return undefined;
    this.#lastSeenText = text;
    this.#isLocked = false;
    this.problem = this.refusal = "";
    try {
      return text ? loadGame(spec, text) : undefined;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.#refusedText = text;
      this.refusal = `Your stored game could not be opened. ${error.message} It is kept, and you can download it below.`;
      // What arrives later is from a newer release in another tab, which is still playing it.
      this.#isLocked = !isOpening || !setAside(AUTOSAVE_KEY, text);
      const cause = isOpening ? "Storage is full" : "Another tab is using the save";
      if (this.#isLocked)
        this.problem = `${cause}, so this game is not being saved. Export it to keep it.`;
      return undefined;
    }
  }

  /** @param {Game} game */
  write(game) {
    if (this.#isLocked) return;
    this.#lastSeenText = saveText(game);
    this.problem = writeStored(AUTOSAVE_KEY, this.#lastSeenText)
      ? ""
      : "This browser's storage is full or blocked. Export a save to keep your factory.";
  }

  /** For a game that the player chose over the stored one. @param {Game} game */
  replace(game) {
    this.#isLocked &&= !setAside(AUTOSAVE_KEY, this.#refusedText);
    this.write(game);
  }
}
