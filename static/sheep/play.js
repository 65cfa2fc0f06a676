// The game in hand: every action of the player comes here, and ends in a save and a redraw.

/** @import { Aim } from "./rules/aim.js" */
/** @import { Place } from "./rules/fences.js" */
/** @import { Game } from "./rules/game.js" */
/** @import { Point, Spec } from "./rules/grid.js" */
/** @import { Best } from "./solver/best.js" */
import { keepAddressTrue } from "./games.js";
import { aimAt, aimedPlace, legalAimNear, rotatedAim, steppedAim } from "./rules/aim.js";
import {
  fenceFaces,
  phaseOf,
  playMove,
  redoMove,
  retractRoll,
  rollDie,
  seeBest,
  tallyGame,
  undoMove,
} from "./rules/game.js";
import { runInSlices } from "./slices.js";
import { findBest } from "./solver/best.js";
import { offerRecord, readRecord, storeGame } from "./storage.js";

/**
 * All that the view is told.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {"roll" | "place" | "over" | "searching" | "best"} phase
 * @property {Place | null} place The preview. Null in the "place" phase if the fence fits nowhere.
 * @property {Best | null} best
 * @property {number | null} record
 * @property {boolean} newRecord
 * @property {boolean} unsaved
 */

export class Play {
  /** @type {Aim | null} */
  aim = null;
  /** @type {Best | null} */
  best = null;
  showingBest = false;
  newRecord = false;
  unsaved = false;
  abandonSearch = () => {};

  /** @param {Spec} spec @param {Game} game @param {(scene: Scene) => void} draw */
  constructor(spec, game, draw) {
    this.spec = spec;
    this.game = game;
    this.draw = draw;
    this.pickUpFence();
    this.redraw();
  }

  /** @returns {Scene["phase"]} */
  get phase() {
    if (this.showingBest) return this.best ? "best" : "searching";
    return phaseOf(this.spec, this.game);
  }

  get place() {
    return this.phase === "place" && this.aim ? aimedPlace(this.spec, this.game, this.aim) : null;
  }

  redraw() {
    const { game, phase, place, best, newRecord, unsaved } = this;
    this.draw({ game, phase, place, best, record: readRecord(game.setup), newRecord, unsaved });
  }

  save() {
    this.unsaved = !storeGame(this.game);
    keepAddressTrue(this.game);
    this.redraw();
  }

  /** A fence starts where it was before an undo, or else mid-board. */
  pickUpFence() {
    const { spec, game } = this;
    const { width, height } = game.setup.board;
    if (this.phase !== "place") this.aim = null;
    else if (game.undone[0]) this.aim = aimAt(spec, game, game.undone[0]);
    else this.aim = legalAimNear(spec, game, [width / 2, height / 2]);
  }

  /** Goes on to the next state of this game, or to another game. @param {Game} game */
  become(game) {
    const { spec, game: before } = this;
    if (game === before) return;
    const newDice = `${fenceFaces(spec, game)}` !== `${fenceFaces(spec, before)}`;
    if (newDice || game.setup !== before.setup) this.best = null;
    this.abandonSearch();
    this.showingBest = false;
    this.game = game;
    const counts = this.phase === "over" && !game.practice;
    this.newRecord = counts && offerRecord(game.setup, tallyGame(spec, game).score);
    this.pickUpFence();
    this.save();
  }

  /** @param {(aim: Aim) => Aim} change */
  reaim(change) {
    const before = JSON.stringify(this.place);
    if (this.phase === "place" && this.aim) this.aim = change(this.aim);
    const moved = JSON.stringify(this.place) !== before;
    if (moved) this.redraw();
    return moved;
  }

  /** Says whether the fence moved. @param {Point} point */
  pointAt(point) {
    return this.reaim(({ turn }) => ({ turn, point }));
  }

  /** @param {Point} step */
  step(step) {
    this.reaim((aim) => steppedAim(this.spec, this.game, aim, step));
  }

  rotate(quarters = 1) {
    this.reaim((aim) => rotatedAim(this.spec, this.game, aim, quarters));
  }

  /** @param {number} [entered] */
  roll(entered) {
    if (this.phase === "roll") this.become(rollDie(this.spec, this.game, entered));
  }

  /** Places the fence, or passes if it fits nowhere. */
  build() {
    if (this.phase === "place") this.become(playMove(this.spec, this.game, this.place));
  }

  pass() {
    if (this.phase === "place") this.become(playMove(this.spec, this.game, null));
  }

  undo() {
    this.become(undoMove(this.game));
  }

  changeRoll() {
    this.become(retractRoll(this.game));
  }

  redo() {
    this.become(redoMove(this.game));
  }

  showBest() {
    const { spec, game } = this;
    if (this.showingBest) return;
    this.showingBest = true;
    this.game = seeBest(spec, game);
    this.save();
    if (this.best) return;
    const { mode, board } = game.setup;
    const search = findBest(spec, spec.modes[mode], board, fenceFaces(spec, game));
    this.abandonSearch = runInSlices(search, (best) => {
      this.best = best;
      this.redraw();
    });
  }

  hideBest() {
    this.abandonSearch();
    this.showingBest = false;
    this.redraw();
  }
}
