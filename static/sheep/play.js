// The game in hand: every action of the player comes here, and ends in a save and a redraw.

/** @import { Aim } from "./rules/aim.js" */
/** @import { Place } from "./rules/fences.js" */
/** @import { Game } from "./rules/game.js" */
/** @import { Point, Spec } from "./rules/grid.js" */
/** @import { Best } from "./solver/best.js" */
/** @import { Mistake, Prospect } from "./solver/review.js" */
import { Analysis } from "./analysis.js";
import { rememberGameInTab } from "./games.js";
import { aimAt, aimedPlace, legalAimNear, rotatedAim, steppedAim } from "./rules/aim.js";
import {
  markBestSeen,
  phaseOf,
  playMove,
  redoMove,
  retractRoll,
  rollDie,
  tallyGame,
  undoMove,
} from "./rules/game.js";
import { isRewound, redoAll, retryFrom } from "./rules/goes.js";
import { saveOf } from "./rules/saves.js";
import { mistakeIn } from "./solver/review.js";
import { readRecord, storedGame, storeFlockPlayed, storeGame, storeRecord } from "./storage.js";

/**
 * All that the view is told.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {"roll" | "place" | "over" | "searching" | "best"} phase
 * @property {Place | null} place The preview. Null in the "place" phase if the fence fits nowhere.
 * @property {Best | null} best
 * @property {Prospect[] | null} prospects Null until a finished game has been reviewed.
 * @property {number} reviewRound The round that the review shows, from 1; 0 while it is closed.
 * @property {Mistake | null} mistake Of the round in hand, if it is being tried again.
 * @property {boolean} setAside This game has just taken the place of an unfinished one.
 * @property {number | null} record For second goes, if this game counts as one.
 * @property {boolean} newRecord
 * @property {boolean} unsaved
 */

export class Play {
  /** @type {Aim | null} */
  aim = null;
  /** @type {Mistake | null} */
  mistake = null;
  showingBest = false;
  reviewRound = 0;
  setAside = false;
  newRecord = false;
  unsaved = false;

  /** @param {Spec} spec @param {Game} game @param {(scene: Scene) => void} draw */
  constructor(spec, game, draw) {
    this.spec = spec;
    this.game = game;
    this.draw = draw;
    this.analysis = new Analysis(spec, game, () => this.redraw());
    this.resetAim();
    this.redraw();
  }

  /** @returns {Scene["phase"]} */
  get phase() {
    if (this.showingBest) return this.analysis.best ? "best" : "searching";
    return phaseOf(this.spec, this.game);
  }

  get isOver() {
    return phaseOf(this.spec, this.game) === "over";
  }

  get place() {
    return this.phase === "place" && this.aim ? aimedPlace(this.spec, this.game, this.aim) : null;
  }

  redraw() {
    const { game, phase, place, reviewRound, mistake, setAside, newRecord, unsaved } = this;
    const { best, prospects } = this.analysis;
    const record = readRecord(game.setup, game.secondGo && !game.practice);
    this.draw({
      game,
      phase,
      place,
      best,
      prospects,
      reviewRound,
      mistake,
      setAside,
      record,
      newRecord,
      unsaved,
    });
  }

  /** @param {boolean} [handedOut] The board is being printed or sent. */
  save(handedOut) {
    const { spec, game } = this;
    this.unsaved = !storeGame(game, handedOut);
    if (this.isOver || game.sawBest) storeFlockPlayed(spec, game);
    rememberGameInTab(game);
    this.redraw();
  }

  /** A fence starts where it was before an undo, or else mid-board. */
  resetAim() {
    const { spec, game } = this;
    const { width, height } = game.setup.board;
    if (this.phase !== "place") this.aim = null;
    else if (game.undone[0]) this.aim = aimAt(spec, game, game.undone[0]);
    else this.aim = legalAimNear(spec, game, [width / 2, height / 2]);
  }

  /** @param {Game} game */
  setGame(game) {
    const before = this.game;
    this.setAside = game.setup !== before.setup && before.rolls.length > 0 && !this.isOver;
    this.showingBest = false;
    this.reviewRound = 0;
    this.mistake = null;
    this.newRecord = false;
    this.game = game;
    this.analysis.follow(game);
    this.resetAim();
  }

  /** Goes on to the next state of this game, or to another game. @param {Game} game */
  setGameAndSave(game) {
    if (game === this.game) return;
    this.setGame(game);
    const counts = this.phase === "over" && !game.practice;
    const { score } = tallyGame(this.spec, game);
    this.newRecord = counts && storeRecord(game.setup, score, game.secondGo);
    this.save();
  }

  /** Takes over what another tab has played of this game, so as not to save over it. */
  followOtherTabs() {
    const { setup } = this.game;
    const stored = storedGame(this.spec, setup.link);
    if (stored && JSON.stringify(saveOf(stored)) !== JSON.stringify(saveOf(this.game))) {
      this.setGame({ ...stored, setup });
    }
    this.redraw();
  }

  /** @param {(aim: Aim) => Aim} change */
  changeAim(change) {
    const before = JSON.stringify(this.place);
    if (this.phase === "place" && this.aim) this.aim = change(this.aim);
    const moved = JSON.stringify(this.place) !== before;
    if (moved) this.redraw();
    return moved;
  }

  /** Says whether the fence moved. @param {Point} point */
  pointAt(point) {
    return this.changeAim(({ turn }) => ({ turn, point }));
  }

  /** @param {Point} step */
  moveFence(step) {
    this.changeAim((aim) => steppedAim(this.spec, this.game, aim, step));
  }

  rotate(quarters = 1) {
    this.changeAim((aim) => rotatedAim(this.spec, this.game, aim, quarters));
  }

  /** @param {number} [entered] */
  roll(entered) {
    if (this.phase === "roll") this.setGameAndSave(rollDie(this.spec, this.game, entered));
  }

  /** @param {Place | null} move */
  makeMove(move) {
    const { spec, game } = this;
    const next = this.phase === "place" ? playMove(spec, game, move) : game;
    if (next === game) return;
    const beginsSecondGo = !game.secondGo && isRewound(spec, game);
    // The first go stays under Recent games, as far as it got.
    if (beginsSecondGo) storeGame(redoAll(game));
    this.setGameAndSave(beginsSecondGo ? { ...next, secondGo: true } : next);
  }

  /** Places the fence, or passes if it fits nowhere. */
  placeFence() {
    this.makeMove(this.place);
  }

  pass() {
    this.makeMove(null);
  }

  undo() {
    this.setGameAndSave(undoMove(this.game));
  }

  changeRoll() {
    this.setGameAndSave(retractRoll(this.game));
  }

  redo() {
    this.setGameAndSave(redoMove(this.game));
  }

  showBest() {
    if (this.showingBest) return;
    this.showingBest = true;
    this.game = markBestSeen(this.spec, this.game);
    this.save();
    if (!this.isOver) this.analysis.start();
  }

  hideBest() {
    if (!this.isOver) this.analysis.stop();
    this.showingBest = false;
    this.redraw();
  }

  /** @param {number} round From 1. One that the game lacks changes nothing. */
  showReview(round) {
    if (!this.analysis.prospects || round < 1 || round > this.game.moves.length) return;
    this.reviewRound = round;
    if (!this.game.sawBest) this.game = markBestSeen(this.spec, this.game);
    this.save();
  }

  /** @param {number} round From 1. */
  retry(round) {
    const mistake = mistakeIn(this.analysis.prospects ?? [], round);
    this.setGame(retryFrom(this.game, round));
    this.mistake = mistake;
    this.save();
  }

  hideReview() {
    this.reviewRound = 0;
    this.redraw();
  }
}
