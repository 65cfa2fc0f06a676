// The game in hand: every action of the player comes here, and ends in a save and a redraw.

/** @import { Aim } from "./rules/aim.js" */
/** @import { Place } from "./rules/fences.js" */
/** @import { Game } from "./rules/game.js" */
/** @import { Point, Spec } from "./rules/grid.js" */
/** @import { Mistake } from "./solver/review.js" */
import { Analysis } from "./analysis.js";
import { rememberGameInTab } from "./opening.js";
import { aimAt, aimedPlace, legalAimNear, rotatedAim, steppedAim } from "./rules/aim.js";
import {
  fenceFaces,
  fencesFrom,
  markBestSeen,
  phaseOf,
  playMove,
  rollDie,
  tallyGame,
} from "./rules/game.js";
import { isRewound, redoAll, retryFrom } from "./rules/replays.js";
import { saveOf } from "./rules/saves.js";
import { mistakeIn } from "./solver/review.js";
import { readRecord, storedGame, storeFlockPlayed, storeGame, storeRecord } from "./storage.js";

export class Play {
  /** @type {Aim | null} */
  aim = null;
  /** Of the round in hand, if it is being tried again. @type {Mistake | null} */
  mistake = null;
  showingBest = false;
  /** The round that the review shows, from 1; 0 while it is closed. */
  reviewRound = 0;
  /** This game has just taken the place of an unfinished one. */
  replacedAGame = false;
  newRecord = false;
  unsaved = false;

  /** @param {Spec} spec @param {Game} game @param {(play: Play) => void} draw */
  constructor(spec, game, draw) {
    this.spec = spec;
    this.game = game;
    this.redraw = () => draw(this);
    this.analysis = new Analysis(spec, game, this.redraw);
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

  get record() {
    return readRecord(this.game.setup, this.game.secondGo && !this.game.practice);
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
    this.replacedAGame = game.setup !== before.setup && before.rolls.length > 0 && !this.isOver;
    this.showingBest = false;
    this.reviewRound = 0;
    this.mistake = null;
    this.newRecord = false;
    this.game = game;
    this.analysis.follow(game);
    this.resetAim();
  }

  /** Goes on to the next state of this game, or to another game. @param {Game} game */
  advance(game) {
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
    if (this.phase === "roll") this.advance(rollDie(this.spec, this.game, entered));
  }

  /** @param {Place | null} move Null is a pass. */
  makeMove(move) {
    const { spec, game } = this;
    const next = this.phase === "place" ? playMove(spec, game, move) : game;
    if (next === game) return;
    const beginsSecondGo = !game.secondGo && isRewound(spec, game);
    // The first go stays under Recent games, as far as it got.
    if (beginsSecondGo) storeGame(redoAll(game));
    this.advance(beginsSecondGo ? { ...next, secondGo: true } : next);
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
