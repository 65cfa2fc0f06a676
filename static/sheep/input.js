/** @import { Actions } from "./actions.js" */
/** @import { Play } from "./play.js" */
/** @import { Point } from "./rules/grid.js" */
import { shortcutKey, undoOrRedo } from "../kit/keys.js";
import { find } from "../kit/page.js";
import { isDoubleTap } from "../kit/taps.js";
import { aimAt } from "./rules/aim.js";

/** A finger that travels less than this, in cells, has tapped. */
const TAP_TRAVEL = 0.3;

/** @type {Record<string, Point>} */
const ARROW_STEPS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/**
 * For what the kit's guard cannot tell has changed its meaning: the board, and a `[data-once]`
 * button, such as Place when the next round is rolled already.
 * @returns {() => boolean} Whether the latest press was the second of a double tap.
 */
function watchDoubleTaps() {
  /** @type {PointerEvent | undefined} */
  let first;
  let second = false;
  /** @param {PointerEvent} press */
  function note(press) {
    if (press.button !== 0) return;
    second = first !== undefined && isDoubleTap(first, press);
    if (!second) first = press;
  }
  addEventListener("pointerdown", note, true);
  return () => second;
}

/** @param {Play} play @param {Actions} actions */
export function listenToButtons(play, actions) {
  const isSecondTap = watchDoubleTaps();
  find(".sheep .review").addEventListener("close", () => play.hideReview());
  find(".sheep").addEventListener("click", ({ target, detail }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button || button.getAttribute("aria-disabled") === "true") return;
    if ("once" in button.dataset && detail > 0 && isSecondTap()) return;
    const { action, face, round } = button.dataset;
    if ("close" in button.dataset) button.closest("dialog")?.close();
    if (round) play.showReview(Number(round));
    if (face) play.roll(Number(face));
    if (action) actions[/** @type {keyof Actions} */ (action)]();
  });
}

/**
 * Keys count only while the focus is in the game, and never in a form.
 * @param {Play} play @param {Actions} actions
 */
export function listenToKeys(play, actions) {
  const meadow = find(".meadow");

  /** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
  function meaningOf(event) {
    const { target, shiftKey, ctrlKey, metaKey, altKey } = event;
    const key = shortcutKey(event);
    if (altKey || /** @type {Element} */ (target).closest(".question")) return;
    if (play.reviewRound) return { arrowleft: actions.earlier, arrowright: actions.later }[key];
    const step = undoOrRedo(event);
    if (ctrlKey || metaKey) return step && actions[step];
    if (key in ARROW_STEPS && play.phase === "place") {
      return () => {
        play.moveFence(ARROW_STEPS[key]);
        // So that Enter places the fence, whichever button was pressed last.
        meadow.focus({ preventScroll: true });
      };
    }
    if (key === "enter" || key === " ") return target === meadow ? actions.next : undefined;
    if (/^\d$/.test(key) && !play.game.setup.dice) return () => play.roll(Number(key));
    const rotate = () => play.rotate(shiftKey ? -1 : 1);
    return { r: rotate, n: actions.again, p: actions.pass, u: actions.undo, y: actions.redo }[key];
  }

  find(".sheep").addEventListener("keydown", (event) => {
    if (/** @type {Element} */ (event.target).closest("form, input")) return;
    const act = meaningOf(event);
    // A key held down would play the whole game, on a button as on the board.
    const held = event.repeat && /^(enter| |p|n)$/.test(shortcutKey(event));
    if (act || held) event.preventDefault();
    if (!held) act?.();
  });
}

/**
 * A mouse clicks to roll, carries the fence and clicks it down. A finger taps where the fence
 * should go, or drags it from anywhere on the board, so that the thumb need not hide it.
 * @param {Play} play
 */
export function listenToPointers(play) {
  const board = /** @type {SVGSVGElement} */ (find(".meadow svg"));
  /** @type {{ id: number, from: Point, fence: Point, dragged: boolean } | null} */
  let finger = null;
  const isSecondTap = watchDoubleTaps();

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      board.getScreenCTM()?.inverse(),
    );
    return [x, y];
  }

  board.addEventListener("pointerdown", (event) => {
    const from = pointOf(event);
    if (event.pointerType === "mouse") {
      play.pointAt(from);
      if (event.button === 2) play.rotate();
      if (event.button !== 0 || event.ctrlKey || isSecondTap()) return;
      if (play.place) play.makeMove(play.place);
      else play.roll();
      play.pointAt(from);
    } else if (play.place && event.isPrimary) {
      const fence = aimAt(play.spec, play.game, play.place).point;
      finger = { id: event.pointerId, from, fence, dragged: false };
    }
  });

  board.addEventListener("pointermove", (event) => {
    const [x, y] = pointOf(event);
    if (event.pointerType === "mouse") play.pointAt([x, y]);
    if (finger?.id !== event.pointerId) return;
    const [dx, dy] = [x - finger.from[0], y - finger.from[1]];
    finger.dragged ||= Math.hypot(dx, dy) > TAP_TRAVEL;
    if (finger.dragged) play.pointAt([finger.fence[0] + dx, finger.fence[1] + dy]);
  });

  board.addEventListener("pointerup", (event) => {
    if (finger?.id !== event.pointerId) return;
    if (!finger.dragged && !play.pointAt(finger.from)) play.rotate();
    finger = null;
  });

  board.addEventListener("contextmenu", (event) => {
    if (play.place) event.preventDefault();
  });
}
