// Mouse and fingers on the floor: strokes, taps, panning, pinching and the wheel.

import { handScanners } from "../desk/sorting.js";
import { isDragged, isPlaced } from "../desk/tools.js";
import { machineAt } from "../sim/machines.js";
import { middleOf } from "../view/brush.js";
import { cellUnder } from "../view/camera.js";

/** @import { Desk } from "../desk/desk.js" */
/** @import { Point } from "../view/brush.js" */
/** @import { Camera } from "../view/camera.js" */

/** A press that moves fewer pixels than this is a tap. */
const TAP_SLOP = 8;
/** A stroke holds its cell until the pointer is this far from its middle, so a wobble draws no kink. */
const STROKE_GRIP = 0.7;
/** A finger this many cells from the ghost drags it instead of the view. */
const GHOST_GRIP = 2;
const WHEEL_ZOOM = { pixels: 0.0015, lines: 0.05 };

/** @param {Point} a @param {Point} b */
function distanceBetween(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** A tap on a Manual Scanner sends its item out of the nearer exit. Says whether it was one. @param {Desk} desk @param {Point} point */
function sortByTap(desk, point) {
  const tapped = machineAt(desk.game, cellUnder(point.x, point.y));
  const found = handScanners(desk.game).find(({ scanner }) => scanner === tapped);
  if (!found || desk.game.phase !== "run" || desk.session.paused) return false;
  const [first, second] = found.ways.map(({ cell }) => distanceBetween(point, middleOf(cell)));
  desk.act({ do: "send", id: found.scanner.id, exit: found.ways[first < second ? 0 : 1].exit });
  return true;
}

class Gestures {
  /** Where each pressed pointer is on the screen. @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {"stroke" | "ghost" | "pan" | "still"} */
  #drag = "still";
  /** Where the press began, for as long as it could still be a tap. @type {Point | undefined} */
  #tapAt;

  /** @param {Desk} desk @param {Camera} camera */
  constructor(desk, camera) {
    this.desk = desk;
    this.camera = camera;
  }

  /** @param {PointerEvent} event */
  #locate({ offsetX, offsetY }) {
    const point = this.camera.toWorld(offsetX, offsetY);
    return { screen: { x: offsetX, y: offsetY }, point, cell: cellUnder(point.x, point.y) };
  }

  #dropStroke() {
    if (this.#drag === "stroke") this.desk.stroke = [];
    this.#tapAt = undefined;
  }

  /** @param {PointerEvent} event */
  down(event) {
    const { desk } = this;
    const { screen, point, cell } = this.#locate(event);
    this.#pointers.set(event.pointerId, screen);
    this.#tapAt = screen;
    if (this.#pointers.size > 1 || event.button !== 0) {
      this.#dropStroke();
      this.#drag = "pan";
    } else if (isDragged(desk.tool)) {
      this.#drag = "stroke";
      desk.beginStroke(cell);
    } else if (event.pointerType === "mouse") {
      this.#drag = desk.game.phase === "build" ? "still" : "pan";
    } else {
      const ghost = isPlaced(desk.tool) ? desk.cursor : undefined;
      const gripped = ghost !== undefined && distanceBetween(point, middleOf(ghost)) < GHOST_GRIP;
      this.#drag = gripped ? "ghost" : "pan";
    }
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { desk } = this;
    const { screen, point, cell } = this.#locate(event);
    const last = this.#pointers.get(event.pointerId);
    desk.hovering = event.pointerType !== "touch";
    if (last && this.#drag === "stroke") {
      const { x, y } = middleOf(desk.cursor ?? cell);
      if (Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) > STROKE_GRIP) desk.aim(cell);
    } else if (!last || this.#drag !== "pan") desk.aim(cell);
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
    const { desk } = this;
    const { point, cell } = this.#locate(event);
    const mouse = event.pointerType === "mouse";
    if (this.#drag === "stroke") {
      desk.aim(cell);
      desk.endStroke();
    } else if (this.#tapAt && !sortByTap(desk, point)) {
      // A finger cannot hover, so its tap only moves the ghost, and a button builds.
      if (!mouse && isPlaced(desk.tool)) desk.aim(cell);
      else desk.tap(cell);
    }
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    this.#pointers.delete(event.pointerId);
    this.#dropStroke();
  }
}

/** @param {HTMLCanvasElement} canvas @param {Desk} desk @param {Camera} camera */
export function connectPointer(canvas, desk, camera) {
  const gestures = new Gestures(desk, camera);
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    gestures.down(event);
  });
  canvas.addEventListener("pointermove", (event) => gestures.move(event));
  canvas.addEventListener("pointerup", (event) => gestures.up(event));
  canvas.addEventListener("pointercancel", (event) => gestures.cancel(event));
  canvas.addEventListener("pointerout", () => {
    desk.hovering = false;
  });
  // Without this a quick stroke starts an unseen fling, and the next tap only stops it.
  canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => {
    // The middle button would otherwise start the browser's own scrolling.
    if (event.button === 1) event.preventDefault();
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const rate = event.deltaMode === event.DOM_DELTA_PIXEL ? WHEEL_ZOOM.pixels : WHEEL_ZOOM.lines;
      camera.zoom(Math.exp(-event.deltaY * rate), event.offsetX, event.offsetY);
    },
    { passive: false },
  );
}
