// Turns what the player does into commands. It holds the tool, stroke, selection and message.

import { Session } from "../session.js";
import { DIRECTION_NAMES, shifted } from "../sim/grid.js";
import { yenText } from "../sim/ledger.js";
import { machineAt, sizeOf } from "../sim/machines.js";
import { bridgeAt } from "../sim/placement.js";
import { runEndingAt } from "./run-ends.js";
import { draftCommand, extendStroke, isDragTool, isPlacingTool, isSelectingTool } from "./tools.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Game } from "../sim/types.js" */
/** @import { Action } from "./details.js" */
/** @import { Tool } from "./tools.js" */

/**
 * @typedef {{ text: string, msLeft: number, bad?: boolean, action?: Action, reversed?: number }}
 *   Message `reversed` is a cell of the conveyor that it says was reversed.
 */

const MESSAGE_MS = { run: 1800, otherwise: 6000 };

export class Editor {
  /** @type {Tool} */
  tool = "inspect";
  turn = 0;
  /** The cell under the mouse, the last tap or the arrow keys. @type {number | undefined} */
  cursor;
  /** Whether a mouse or the arrow keys are on the cursor. A finger cannot hover. */
  hovering = false;
  /** The cells of the drag so far, or the rocks chosen for dynamite. @type {number[]} */
  stroke = [];
  /**
   * Where the tool has just worked. A ghost there would only be refused.
   * @type {number | undefined}
   */
  lastUsedCell;
  /** @type {number | undefined} */
  selectedCell;
  showPower = false;
  /** @type {Message | undefined} */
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

  get selectedMachine() {
    return this.selectedCell === undefined ? undefined : machineAt(this.game, this.selectedCell);
  }

  /** The command that the tool would give now, which the floor shows as a ghost. */
  get draft() {
    const resting = this.lastUsedCell !== undefined && this.lastUsedCell === this.cursor;
    return resting ? undefined : draftCommand(this);
  }

  get isPowerVisible() {
    return this.showPower || this.tool === "wire" || this.tool === "insulated";
  }

  /** @param {Game} game */
  replaceGame(game) {
    Object.assign(this, new Editor(game));
  }

  /** @param {string} text @param {Partial<Message>} [extras] */
  showMessage(text, extras) {
    const msLeft = MESSAGE_MS[this.game.phase === "run" ? "run" : "otherwise"];
    this.message = { text, msLeft, ...extras };
  }

  /** Returns whether it was done. A refusal becomes the message. @param {Command} command */
  tryCommand(command) {
    const { cash } = this.game;
    const refusal = this.session.perform(command);
    this.message = undefined;
    if (refusal) this.showMessage(refusal, { bad: true });
    else if (command.do === "reverse") this.#announceReversal(command.cell);
    else if (command.do === "sell" || command.do === "remove")
      this.#announceSale(this.game.cash - cash);
    this.unsaved ||= !refusal;
    return !refusal;
  }

  /** @param {number} yen */
  #announceSale(yen) {
    const action = { label: "Take back", run: () => this.undo() };
    this.showMessage(`Sold for ${yenText(yen)}.`, { action });
    this.selectedCell = undefined;
  }

  /**
   * It stays until the player does something else, as it may have been an accident.
   * @param {number} cell
   */
  #announceReversal(cell) {
    const way = DIRECTION_NAMES[this.game.belts.get(cell)?.exits[0] ?? 0];
    const text = `You reversed that conveyor: it now runs ${way}. The Look tool inspects an end without reversing it.`;
    const action = { label: "Turn back", run: () => this.undo() };
    this.showMessage(text, { action, msLeft: Infinity, reversed: cell });
  }

  undo() {
    if (this.session.canUndo) this.#retrace("undo");
  }

  redo() {
    if (this.session.canRedo) this.#retrace("redo");
  }

  /** @param {"undo" | "redo"} way */
  #retrace(way) {
    this.session[way]();
    this.unsaved = true;
    this.pickTool(this.tool === "move" ? "inspect" : this.tool);
  }

  finishDay() {
    if (this.session.isAutomatic) this.session.finishDay();
    else this.showMessage("Make every Manual Scanner Auto, and a day can be finished at once.");
  }

  startDay() {
    if (!this.tryCommand({ do: "start" })) return;
    this.pickTool("inspect");
    this.session.paused = false;
  }

  /** @param {Tool} tool */
  pickTool(tool) {
    if (tool !== "inspect" && this.game.phase !== "build") return;
    Object.assign(this, { tool, turn: 0, stroke: [], message: undefined, lastUsedCell: undefined });
    const machine = this.selectedMachine;
    if (tool === "move" && machine) {
      const [right, down] = sizeOf(this.game, machine).map((side) => Math.floor((side - 1) / 2));
      Object.assign(this, { cursor: shifted(machine.cell, right, down), turn: machine.turn });
    } else this.selectedCell = undefined;
  }

  rotate() {
    this.turn = (this.turn + 1) % 4;
  }

  /** Drops the stroke, or else the tool and the selection. */
  cancel() {
    if (this.stroke.length > 0 && isDragTool(this.tool)) this.stroke = [];
    else this.pickTool("inspect");
  }

  /** @param {number} cell */
  moveCursor(cell) {
    if (cell !== this.lastUsedCell) this.lastUsedCell = undefined;
    this.cursor = cell;
    if (this.stroke.length > 0 && isDragTool(this.tool))
      this.stroke = extendStroke(this.stroke, cell);
  }

  /** @param {number} cell */
  beginStroke(cell) {
    Object.assign(this, { cursor: cell, stroke: [cell], lastUsedCell: undefined });
    if (cell !== this.message?.reversed) this.message = undefined;
  }

  /** @param {boolean} [isDeliberate] By key, which has shown the price before the second press. */
  endStroke(isDeliberate = false) {
    const [first] = this.stroke;
    if (this.stroke.length === 1 && this.tapWouldReverse(first)) this.#reverseFromEnd(first);
    // A tap may be a slip, so it only marks the thing. The panel shows the price, and sells it.
    else if (this.stroke.length === 1 && this.tool === "sell" && !isDeliberate)
      this.selectedCell = first;
    else if (this.stroke.length > 0) this.performDraft();
    this.stroke = [];
  }

  /** Performs the command that the ghost shows. */
  performDraft() {
    const { draft } = this;
    if (!draft || !this.tryCommand(draft)) return;
    Object.assign(this, { stroke: [], lastUsedCell: this.cursor });
    if (draft.do === "build" || draft.do === "move") this.select(draft.cell);
    if (draft.do === "lot" || draft.do === "blast") this.pickTool("inspect");
  }

  /** @param {number} cell */
  select(cell) {
    const { game } = this;
    this.pickTool(isSelectingTool(this.tool) ? this.tool : "inspect");
    const laid = game.belts.has(cell) || game.wires.has(cell) || game.rocks.has(cell);
    if (laid || machineAt(game, cell) || bridgeAt(game, cell)) this.selectedCell = cell;
  }

  /** A click, a tap or Enter, with any tool that is not dragged. @param {number} cell */
  tap(cell) {
    this.cursor = cell;
    if (isPlacingTool(this.tool)) this.performDraft();
    else if (this.tool === "blast") this.#chooseRock(cell);
    else {
      this.select(cell);
      if (this.tapWouldReverse(cell)) this.#reverseFromEnd(cell);
    }
  }

  /**
   * Whether the current tool reverses the conveyor on this cell, if it is the end of a run.
   * @param {number} cell
   */
  tapWouldReverse(cell) {
    const belt = this.game.belts.get(cell);
    const isBuilding = this.game.phase === "build" && this.stroke.length <= 1;
    return isBuilding && belt !== undefined && ["inspect", "belt", belt.type].includes(this.tool);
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
    if (runEndingAt(this.game, cell).length > 0) this.tryCommand({ do: "reverse", cell });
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
