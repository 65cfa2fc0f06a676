// What the player has in hand: the tool, the stroke, the selection and the last thing said.

import { Session } from "../session.js";
import { runThrough } from "../sim/belts.js";
import { machineAt } from "../sim/machines.js";
import { bridgeAt } from "../sim/placement.js";
import { draftOf, isDragged, isPlaced, strokeTo } from "./tools.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Game } from "../sim/types.js" */
/** @import { Tool } from "./tools.js" */

const MESSAGE_MS = { run: 1800, otherwise: 6000 };

export class Desk {
  /** @type {Tool} */
  tool = "inspect";
  turn = 0;
  /** The cell under the mouse, the last tap or the arrow keys. @type {number | undefined} */
  cursor;
  /** Whether a mouse or the arrow keys hold the cursor. A finger lets go of it. */
  hovering = false;
  /** The cells of the drag so far, or the rocks chosen for dynamite. @type {number[]} */
  stroke = [];
  /** Where the tool has just worked. A ghost there would only be refused. @type {number | undefined} */
  doneAt;
  /** @type {number | undefined} */
  selected;
  showPower = false;
  /** @type {{ text: string, bad: boolean, msLeft: number } | undefined} */
  message;
  /** Whether the game has changed since it was stored. */
  unsaved = false;

  /** @param {Game} game */
  constructor(game) {
    this.session = new Session(game);
    this.session.paused = game.phase === "run";
  }

  get game() {
    return this.session.game;
  }

  get machine() {
    return this.selected === undefined ? undefined : machineAt(this.game, this.selected);
  }

  /** What the tool would do now. */
  get draft() {
    const resting = this.doneAt !== undefined && this.doneAt === this.cursor;
    return resting ? undefined : draftOf(this);
  }

  get powerShown() {
    return this.showPower || this.tool === "wire" || this.tool === "insulated";
  }

  /** Puts another game in place of this one. @param {Game} game */
  open(game) {
    Object.assign(this, new Desk(game));
  }

  /** @param {string} text */
  say(text, bad = false) {
    this.message = {
      text,
      bad,
      msLeft: MESSAGE_MS[this.game.phase === "run" ? "run" : "otherwise"],
    };
  }

  /** Says whether it was done. @param {Command} command */
  act(command) {
    const refusal = this.session.perform(command);
    this.message = undefined;
    if (refusal) this.say(refusal, true);
    else this.unsaved = true;
    if (!refusal && command.do === "sell") this.selected = undefined;
    return !refusal;
  }

  undo() {
    if (!this.session.canUndo) return;
    this.session.undo();
    this.unsaved = true;
    this.pick(this.tool === "move" ? "inspect" : this.tool);
  }

  startDay() {
    if (!this.act({ do: "start" })) return;
    this.pick("inspect");
    this.session.paused = false;
  }

  /** @param {Tool} tool */
  pick(tool) {
    if (tool !== "inspect" && this.game.phase !== "build") return;
    Object.assign(this, { tool, turn: 0, stroke: [], message: undefined, doneAt: undefined });
    if (tool === "move") this.cursor = this.selected;
    else this.selected = undefined;
  }

  rotate() {
    this.turn = (this.turn + 1) % 4;
  }

  /** Drops the stroke, or else the tool and the selection. */
  cancel() {
    if (this.stroke.length > 0 && isDragged(this.tool)) this.stroke = [];
    else this.pick("inspect");
  }

  /** @param {number} cell */
  aim(cell) {
    if (cell !== this.doneAt) this.doneAt = undefined;
    this.cursor = cell;
    if (this.stroke.length > 0 && isDragged(this.tool)) this.stroke = strokeTo(this.stroke, cell);
  }

  /** @param {number} cell */
  beginStroke(cell) {
    Object.assign(this, { cursor: cell, stroke: [cell], message: undefined, doneAt: undefined });
  }

  endStroke() {
    const [first] = this.stroke;
    const onBelt = this.stroke.length === 1 && this.game.belts.get(first);
    if (onBelt && (this.tool === "belt" || this.tool === onBelt.type)) this.#reverseFromEnd(first);
    else if (this.stroke.length > 0) this.confirm();
    this.stroke = [];
  }

  /** Does what the ghost shows. */
  confirm() {
    const { draft } = this;
    if (!draft || !this.act(draft)) return;
    Object.assign(this, { stroke: [], doneAt: this.cursor });
    if (draft.do === "build" || draft.do === "move") this.select(draft.cell);
    if (draft.do === "lot" || draft.do === "blast") this.pick("inspect");
  }

  /** @param {number} cell */
  select(cell) {
    const { game } = this;
    this.pick("inspect");
    const laid = game.belts.has(cell) || game.wires.has(cell) || game.rocks.has(cell);
    if (laid || machineAt(game, cell) || bridgeAt(game, cell)) this.selected = cell;
  }

  /** A click, a tap or Enter, with any tool that is not dragged. @param {number} cell */
  tap(cell) {
    this.cursor = cell;
    if (isPlaced(this.tool)) this.confirm();
    else if (this.tool === "blast") this.#chooseRock(cell);
    else {
      this.select(cell);
      if (this.game.phase === "build") this.#reverseFromEnd(cell);
    }
  }

  /** @param {number} cell */
  #chooseRock(cell) {
    const others = this.stroke.filter((rock) => rock !== cell);
    const most = this.game.spec.dynamite.cells;
    this.message = undefined;
    if (others.length < this.stroke.length) this.stroke = others;
    else if (this.game.rocks.has(cell)) this.stroke = [...others, cell].slice(-most);
  }

  /** @param {number} cell */
  #reverseFromEnd(cell) {
    const belt = this.game.belts.get(cell);
    const run = belt ? runThrough(this.game, belt) : [];
    if (belt && [run[0], run.at(-1)].includes(belt) && this.act({ do: "reverse", cell })) {
      this.say("You reversed that conveyor. Tap its end again, or Undo, to turn it back.");
    }
  }

  /** Lets real time pass, and gives what happened in the factory. @param {number} elapsedMs */
  advance(elapsedMs) {
    if (this.message) {
      this.message.msLeft -= elapsedMs;
      if (this.message.msLeft <= 0) this.message = undefined;
    }
    const before = this.game.tick;
    const events = this.session.advance(elapsedMs);
    this.unsaved ||= this.game.tick !== before;
    return events;
  }
}
