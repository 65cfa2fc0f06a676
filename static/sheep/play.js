// The game in hand: every action of the player comes here, and ends in a save and a redraw.

/** @import { Aim } from "./rules/aim.js" */
/** @import { Place } from "./rules/fences.js" */
/** @import { Game } from "./rules/game.js" */
/** @import { Point } from "./rules/grid.js" */
/** @import { Store } from "./storage.js" */
import { Analysis } from "./analysis.js";
import { rememberGameInTab } from "./opening.js";
import { aimAt, aimedPlace, legalAimNear, rotatedAim, steppedAim } from "./rules/aim.js";
import {
  fenceFaces,
  fencesFrom,
  isSameMove,
  isUnderWay,
  markBestSeen,
  phaseOf,
  playMove,
  redoMove,
  retractRoll,
  rollDie,
} from "./rules/game.js";
import { hintFor, isRewound, redoAll, retryFrom } from "./rules/replays.js";
import { saveOf } from "./rules/saves.js";
import { bestFromRound } from "./solver/review.js";
import { attemptOf } from "./storage.js";

export class Play {
  /** @type {Aim | null} */
  aim = null;
  showingBest = false;
  /** The round that the review shows, from 1; 0 while it is closed. */
  reviewRound = 0;
  /** This game has just taken the place of an unfinished one. */
  replacedAGame = false;
  newRecord = false;
  unsaved = false;

  /** @param {Store} store @param {Game} game @param {(play: Play) => void} draw */
  constructor(store, game, draw) {
    this.store = store;
    this.spec = store.spec;
    this.game = game;
    this.redraw = () => draw(this);
    this.analysis = new Analysis(store.spec, game, this.redraw);
    this.resetAim();
    this.redraw();
  }

  get phase() {
    if (this.showingBest) return this.analysis.best ? "best" : "searching";
    return phaseOf(this.spec, this.game);
  }

  get isOver() {
    return phaseOf(this.spec, this.game) === "over";
  }

  /** The preview. Null in the "place" phase if the fence fits nowhere. */
  get place() {
    return this.phase === "place" && this.aim ? aimedPlace(this.spec, this.game, this.aim) : null;
  }

  /** A retry's hint stays until the end, and comes back after an undo. */
  get hint() {
    return this.showingBest || this.isOver ? null : hintFor(this.spec, this.game);
  }

  get record() {
    return this.store.bestScore(this.game.setup, this.game.secondGo && !this.game.practice);
  }

  /** The best game's moves while they are asked for, or else the player's. */
  get shownMoves() {
    return (this.showingBest && this.analysis.best?.moves) || this.game.moves;
  }

  get shownFences() {
    return fencesFrom(this.spec, fenceFaces(this.spec, this.game), this.shownMoves);
  }

  /** @param {boolean} [handedOut] The board is being printed or sent. */
  save(handedOut) {
    const { store, game } = this;
    this.unsaved = !store.saveGame(game, handedOut);
    if (this.isOver || game.sawBest) store.noteFlockPlayed(game);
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
    this.replacedAGame = false;
    this.showingBest = false;
    this.reviewRound = 0;
    this.newRecord = false;
    this.game = game;
    this.analysis.follow(game);
    this.resetAim();
  }

  /** Goes on to another game. The one in hand is saved already. @param {Game} game */
  open(game) {
    const [before, wasUnderWay] = [this.game, isUnderWay(this.spec, this.game)];
    const isSame =
      saveOf(game).link === saveOf(before).link && attemptOf(game) === attemptOf(before);
    this.setGame(game);
    this.replacedAGame = wasUnderWay && !isSame;
    this.save();
  }

  /** Goes on to the next state of this game. @param {Game} game */
  advance(game) {
    if (game === this.game) return;
    this.setGame(game);
    this.newRecord = this.isOver && !game.practice && this.store.saveScore(game);
    this.save();
  }

  /** Takes over what another tab has played of this game, so as not to save over it. */
  followOtherTabs() {
    const { setup } = this.game;
    const stored = this.store.findGame(setup, attemptOf(this.game));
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
    if (this.phase === "roll") this.advance(rollDie(this.spec, this.game, entered));
  }

  /** @param {Place | null} move Null is a pass. */
  makeMove(move) {
    const { spec, store, game } = this;
    const next = this.phase === "place" ? playMove(spec, game, move) : game;
    if (next === game) return;
    if (game.moves.length > 0 && isSameMove(move, game.undone[0]))
      return this.advance(redoMove(game));
    if (!isRewound(spec, game)) return this.advance(next);
    // The earlier go stays under Recent games, as far as it got.
    store.saveGame(redoAll(game));
    this.advance(store.asNewAttempt({ ...next, secondGo: true }));
  }

  /** Takes back a table's roll, and any best that rested on it. */
  changeRoll() {
    const next = retractRoll(this.game);
    if (next !== this.game && !this.game.practice) this.store.withdrawScore(this.game);
    this.advance(next);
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
    const { spec, store, game } = this;
    const hint = bestFromRound(this.analysis.prospects ?? [], round)?.moves;
    store.saveGame(markBestSeen(spec, game));
    const { hint: earlierHint, ...retry } = retryFrom(game, round);
    this.open(store.asNewAttempt({ ...retry, undone: [], ...(hint && { hint }) }));
  }

  hideReview() {
    this.reviewRound = 0;
    this.redraw();
  }
}
