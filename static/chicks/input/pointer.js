// Mouse and fingers on the floor: strokes, taps, panning, pinching and the wheel.

import { manualScannersWithExits } from "../editor/hand-sorting.js";
import { isDragTool, isPlacingTool, isSelectingTool } from "../editor/tools.js";
import { machineAt } from "../sim/machines.js";
import { middleOf } from "../view/brush.js";
import { cellUnder } from "../view/camera.js";
import { isSecondTap } from "./double-taps.js";

/** @import { Editor } from "../editor/editor.js" */
/** @import { Point } from "../view/brush.js" */
/** @import { Camera } from "../view/camera.js" */

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLOP = 8;
/** A stroke leaves a cell only this far from its middle, so that a wobble draws no kink. */
const STROKE_SLOP = 0.7;
/** A finger this many cells from the ghost drags it instead of the view. */
const GHOST_REACH = 2;
const WHEEL_ZOOM = { pixels: 0.0015, lines: 0.05 };

/** @param {Point} a @param {Point} b */
function distanceBetween(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * A tap on a Manual Scanner sends its item out of the nearer exit. Says whether it was one.
 * @param {Editor} editor @param {Point} point
 */
function sortByTap(editor, point) {
  const tapped = machineAt(editor.game, cellUnder(point.x, point.y));
  const found = manualScannersWithExits(editor.game).find(({ scanner }) => scanner === tapped);
  if (!found || editor.game.phase !== "run" || editor.session.paused) return false;
  const [first, second] = found.ways.map(({ cell }) => distanceBetween(point, middleOf(cell)));
  editor.tryCommand(found.ways[first < second ? 0 : 1].send);
  return true;
}

class Gestures {
  /** Where each pressed pointer is on the screen. @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {"stroke" | "ghost" | "pan" | "still"} */
  #drag = "still";
  /** Where the press began, for as long as it could still be a tap. @type {Point | undefined} */
  #tapAt;

  /** @param {Editor} editor @param {Camera} camera */
  constructor(editor, camera) {
    this.editor = editor;
    this.camera = camera;
  }

  /** @param {PointerEvent} event */
  #locate({ offsetX, offsetY }) {
    const point = this.camera.toWorld(offsetX, offsetY);
    return { screen: { x: offsetX, y: offsetY }, point, cell: cellUnder(point.x, point.y) };
  }

  #dropStroke() {
    if (this.#drag === "stroke") this.editor.stroke = [];
    this.#tapAt = undefined;
  }

  /** @param {PointerEvent} event */
  down(event) {
    const { editor } = this;
    const { screen, point, cell } = this.#locate(event);
    this.#pointers.set(event.pointerId, screen);
    this.#tapAt = screen;
    if (this.#pointers.size > 1 || event.button !== 0) {
      if (event.button === 0) this.#dropStroke();
      this.#drag = "pan";
    } else if (isDragTool(editor.tool)) {
      this.#drag = "stroke";
      editor.beginStroke(cell);
    } else if (event.pointerType === "mouse") {
      this.#drag = editor.game.phase === "build" ? "still" : "pan";
    } else {
      const ghost = isPlacingTool(editor.tool) ? editor.cursor : undefined;
      const gripped = ghost !== undefined && distanceBetween(point, middleOf(ghost)) < GHOST_REACH;
      this.#drag = gripped ? "ghost" : "pan";
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { editor } = this;
    const { screen, point, cell } = this.#locate(event);
    const last = this.#pointers.get(event.pointerId);
    editor.hovering = event.pointerType !== "touch";
    if (last && this.#drag === "stroke") {
      const { x, y } = middleOf(editor.cursor ?? cell);
      if (Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) > STROKE_SLOP)
        editor.moveCursor(cell);
    } else if (!last || this.#drag !== "pan") editor.moveCursor(cell);
    if (!last || (this.#tapAt && distanceBetween(screen, this.#tapAt) < TAP_SLOP)) return;
    this.#tapAt = undefined;
    this.#pointers.set(event.pointerId, screen);
    if (this.#drag === "pan") this.#moveView(last, screen);
  }

  /** @param {Point} from @param {Point} to */
  #moveView(from, to) {
    const other = [...this.#pointers.values()].find((point) => point !== to);
    const share = other ? 0.5 : 1;
    this.camera.pan((to.x - from.x) * share, (to.y - from.y) * share);
    if (!other) return;
    const spread =
      Math.max(1, distanceBetween(to, other)) / Math.max(1, distanceBetween(from, other));
    this.camera.zoom(spread, (to.x + other.x) / 2, (to.y + other.y) / 2);
  }

  /** @param {PointerEvent} event */
  up(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    const { editor } = this;
    const { point, cell } = this.#locate(event);
    const mouse = event.pointerType === "mouse";
    if (this.#tapAt && editor.game.phase === "build" && isSecondTap) this.#dropStroke();
    else if (this.#drag === "stroke") {
      editor.moveCursor(cell);
      editor.endStroke();
    } else if (this.#tapAt && event.button !== 0) {
      if (isSelectingTool(editor.tool)) editor.select(cell);
    } else if (this.#tapAt && !sortByTap(editor, point)) {
      // A finger cannot hover, so its tap only moves the ghost, and a button builds.
      if (!mouse && isPlacingTool(editor.tool)) editor.moveCursor(cell);
      else editor.tap(cell);
    }
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    this.#pointers.delete(event.pointerId);
    this.#dropStroke();
  }
}

/** @param {HTMLCanvasElement} canvas @param {Editor} editor @param {Camera} camera */
export function connectPointer(canvas, editor, camera) {
  const gestures = new Gestures(editor, camera);
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    gestures.down(event);
  });
  canvas.addEventListener("pointermove", (event) => gestures.move(event));
  canvas.addEventListener("pointerup", (event) => gestures.up(event));
  canvas.addEventListener("pointercancel", (event) => gestures.cancel(event));
  canvas.addEventListener("pointerout", () => (editor.hovering = false));
  // Without this a quick stroke starts an unseen fling, and the next tap only stops it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => {
    // The middle button would otherwise start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const rate = event.deltaMode === event.DOM_DELTA_PIXEL ? WHEEL_ZOOM.pixels : WHEEL_ZOOM.lines;
    camera.zoom(Math.exp(-event.deltaY * rate), event.offsetX, event.offsetY);
  });
}
