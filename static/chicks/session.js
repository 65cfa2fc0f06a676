// A game in play: its clock, and the list of this morning's commands that gives undo and redo.

import { perform } from "./commands/commands.js";
import { loadGame, saveText } from "./save/save.js";
import { isInletFed } from "./sim/belts.js";
import { tickDay } from "./sim/day.js";
import { inletsOf, machinesOf } from "./sim/machines.js";

/** @import { Command } from "./commands/commands.js" */
/** @import { Game, GameEvent } from "./sim/types.js" */

/** After a stall the day falls behind the clock instead of leaping ahead. */
const LONGEST_FRAME_MS = 250;
/** A day that is being finished runs this many ticks a frame, so that the page still answers. */
const FINISHING_TICKS = 60;

export class Session {
  speed = 1;
  paused = false;
  /** Whether the rest of this day runs as fast as it can. */
  #isFinishing = false;
  /** Game time that has passed but is less than a tick. */
  #spareMs = 0;
  /** Undo loads this, and performs all but the last command again. */
  #saveBeforeCommands = "";
  /** @type {Command[]} */
  #commands = [];
  /** @type {Command[]} */
  #undone = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  get canUndo() {
    return this.#commands.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Whether the day needs no sorting by hand. */
  get isAutomatic() {
    const { game } = this;
    const inlets = machinesOf(game, "manual").flatMap((scanner) => inletsOf(game, scanner));
    return !inlets.some((port) => isInletFed(game, port));
  }

  /** How far the picture is between the last tick and the next, from 0 to 1. */
  get tickFraction() {
    return this.game.phase === "run" ? this.#spareMs / this.game.spec.day.tickMs : 1;
  }

  /** Gives the reason for refusing, or "". @param {Command} command */
  perform(command) {
    const undoable = this.game.phase === "build" && command.do !== "start";
    if (undoable && !this.canUndo) this.#saveBeforeCommands = saveText(this.game);
    const refusal = perform(this.game, command);
    if (refusal) return refusal;
    const last = this.#commands.at(-1);
    // A slider gives an order at each notch, and one undo takes them all back.
    if (command.do === "order" && last?.do === "order" && last.id === command.id)
      this.#commands.pop();
    if (undoable) this.#commands.push(command);
    else this.#commands = [];
    this.#undone = [];
    return "";
  }

  undo() {
    if (!this.canUndo) return;
    this.#undone.push(...this.#commands.splice(-1));
    this.game = loadGame(this.game.spec, this.#saveBeforeCommands);
    for (const command of this.#commands) perform(this.game, command);
  }

  redo() {
    const command = this.#undone.pop();
    if (command && !perform(this.game, command)) this.#commands.push(command);
  }

  finishDay() {
    this.#isFinishing = this.game.phase === "run";
    this.paused = false;
  }

  /** Runs the ticks that fit in some real time. @param {number} elapsedMs */
  advance(elapsedMs) {
    /** @type {GameEvent[]} */
    const events = [];
    if (this.paused || this.game.phase !== "run") return events;
    const { tickMs } = this.game.spec.day;
    const watchedMs = Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed;
    this.#spareMs += this.#isFinishing ? FINISHING_TICKS * tickMs : watchedMs;
    for (; this.#spareMs >= tickMs; this.#spareMs -= tickMs) events.push(...tickDay(this.game));
    this.#isFinishing &&= this.game.phase === "run";
    return events;
  }
}
