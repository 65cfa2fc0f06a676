// The canvas: a kept picture of the ground, with all that moves painted over it each frame.

import { runEnds } from "../editor/run-ends.js";
import { shifted } from "../sim/grid.js";
import { bodyOf } from "../sim/machines.js";
import { statusOf } from "../sim/status.js";
import { Brush, middleOf } from "./brush.js";
import { nameLabel, paintMachine, paintWarning, paintWorker } from "./buildings.js";
import { boxAround, Camera } from "./camera.js";
import { beltsInView, paintBranches, paintItems, paintStripes, stripeTracks } from "./conveyors.js";
import { Effects } from "./effects.js";
import { FloatingLabels } from "./floating-labels.js";
import { paintGround } from "./ground.js";
import { paintLabels } from "./labels.js";
import {
  paintGhost,
  paintLotsForSale,
  paintPower,
  paintSelection,
  powerLabels,
} from "./overlays.js";
import { paintReverseMarks } from "./reverse-marks.js";

/** @import { Editor } from "../editor/editor.js" */
/** @import { Belt, Game, GameEvent } from "../sim/types.js" */

/** Below this many pixels to a cell, stripes cost more to draw than they tell. */
const MIN_SCALE_FOR_STRIPES = 10;
const MIN_SCALE_FOR_NAMES = 14;
/** Cells shown beyond the fence. @type {Record<string, number>} */
const FENCE_MARGINS = { lot: 7.5, inbound: 3, move: 3 };
const MARGIN_AFTER_LAND = 2;

/** Two opposite corners of each lot. @param {Game} game */
function lotCorners({ lots, spec }) {
  return [...lots].flatMap((lot) => [lot, shifted(lot, spec.land.lot - 1, spec.land.lot - 1)]);
}

export class Scene {
  camera = new Camera();
  #effects = new Effects();
  #floating = new FloatingLabels();
  darkScheme = matchMedia("(prefers-color-scheme: dark)");
  reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #ground = new Brush(this.camera);
  /**
   * What the ground was painted for. Any change of layout replaces the game's cache.
   * @type {unknown[]}
   */
  #groundKey = [];
  /** @type {Belt[]} */
  #belts = [];
  /** @type {ReturnType<typeof stripeTracks>} */
  #tracks = [];
  /** @type {number[] | undefined} */
  #runEnds;
  #tool = "inspect";
  /** Pixels from the top of the game to the floor. */
  #top = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.brush = new Brush(this.camera, canvas);
    this.resize();
  }

  get isAnimating() {
    return this.#effects.playing.length + this.#floating.labels.length > 0;
  }

  /** @param {Game} game @param {GameEvent[]} events @param {number} seconds Since the last call. */
  animate(game, events, seconds) {
    for (const part of [this.#effects, this.#floating])
      part.advance(game, this.reducedMotion.matches ? [] : events, seconds);
  }

  /** When a panel or long advice takes some of its height, the floor stays still on the screen. */
  resize() {
    const { camera } = this;
    const { width, height } = this.canvas.getBoundingClientRect();
    if (width === 0) return;
    const top = this.canvas.parentElement?.offsetTop ?? 0;
    if (width === camera.width && height !== camera.height)
      camera.y += (top - this.#top + (height - camera.height) / 2) / camera.scale;
    this.#top = top;
    Object.assign(camera, { width, height });
  }

  /** @param {Game} game @param {number} [margin] In cells. */
  showFactory(game, margin) {
    this.resize();
    const cells = [
      ...game.machines.flatMap((machine) => bodyOf(game, machine)),
      ...game.belts.keys(),
    ];
    this.camera.fit(boxAround(cells, margin ?? (this.camera.width > 600 ? 2.5 : 0.6)));
  }

  /**
   * Tools that work outside the fence bring the whole fence into view. The Land tool zooms so far
   * out that leaving it zooms back in.
   * @param {Editor} editor
   */
  #fitViewToTool({ game, tool, selectedMachine: moving }) {
    if (tool === this.#tool) return;
    const margin = FENCE_MARGINS[tool] ?? (this.#tool === "lot" ? MARGIN_AFTER_LAND : 0);
    this.#tool = tool;
    const staysInside = moving && !game.spec.machines[moving.type].edge;
    this.resize();
    if (margin && !staysInside) this.camera.fit(boxAround(lotCorners(game), margin));
  }

  /** @param {Game} game */
  #refreshGround(game) {
    const { x, y, scale, width, height } = this.camera;
    const key = [game.cache, x, y, scale, width, height, devicePixelRatio, this.darkScheme.matches];
    if (key.every((part, index) => part === this.#groundKey[index])) return;
    this.#groundKey = key;
    this.camera.limits = boxAround(lotCorners(game), game.spec.land.lot);
    this.#ground.begin();
    paintGround(this.#ground, game, this.darkScheme.matches);
    this.#belts = beltsInView(this.#ground, game);
    this.#tracks = stripeTracks(game, this.#belts);
    this.#runEnds = undefined;
  }

  /** @param {Editor} editor */
  paint(editor) {
    const { brush } = this;
    const { game, tickFraction } = editor.session;
    const ticks =
      game.phase === "run" && !this.reducedMotion.matches ? game.tick + tickFraction : 0;
    const seconds = (ticks * game.spec.day.tickMs) / 1000;
    this.#fitViewToTool(editor);
    this.#refreshGround(game);
    brush.begin();
    const machines = game.machines.filter(({ cell }) => brush.isInView(cell, 3));
    brush.copy(this.#ground);
    if (this.camera.scale >= MIN_SCALE_FOR_STRIPES)
      paintStripes(brush, game, this.#tracks, seconds);
    paintItems(brush, this.#belts, tickFraction);
    paintBranches(brush, game, this.#belts);
    this.#effects.paint(brush, "under");
    for (const machine of machines) paintMachine(brush, game, machine, seconds);
    for (const { cell, turn } of game.bridges) brush.stamp("bridge", middleOf(cell), 1, turn);
    for (const { worker } of game.machines) if (worker) paintWorker(brush, worker, seconds);
    paintSelection(brush, editor);
    for (const machine of machines)
      paintWarning(brush, game, machine, statusOf(game, machine).fault);
    if (editor.isPowerVisible) paintPower(brush, game);
    const notes = editor.tool === "lot" ? paintLotsForSale(brush, game) : [];
    paintGhost(brush, editor);
    if (game.phase === "build") {
      this.#runEnds ??= runEnds(game, this.#belts);
      notes.push(...paintReverseMarks(brush, editor, this.#runEnds));
    }
    this.#effects.paint(brush, "over");
    // Words go last, so that no mark hides a digit.
    const named = this.camera.scale >= MIN_SCALE_FOR_NAMES * brush.textScale ? machines : [];
    const tags = editor.isPowerVisible
      ? powerLabels(game, machines)
      : named.map((machine) => nameLabel(game, machine));
    paintLabels(brush, [...tags, ...notes]);
    paintLabels(brush, this.#floating.labels);
  }
}
