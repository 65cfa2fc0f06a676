// The kit guards buttons from the second tap of a double tap. The floor and the sliders ask here.

import { isDoubleTap } from "../../kit/taps.js";

/** Quick taps this far apart on one thing, such as on neighbouring cells, are each meant. */
const SAME_SPOT_PIXELS = 12;

/** @type {PointerEvent | undefined} */
let firstTap;
/** Whether the latest press was the second of a double tap. */
export let isSecondTap = false;

/** @param {PointerEvent} press */
function noteTap(press) {
  const first = firstTap && isDoubleTap(firstTap, press) ? firstTap : undefined;
  const isElsewhere =
    first?.target === press.target &&
    Math.hypot(press.x - first.x, press.y - first.y) >= SAME_SPOT_PIXELS;
  isSecondTap = first !== undefined && !isElsewhere;
  if (!isSecondTap) firstTap = press;
}

export function watchForSecondTaps() {
  addEventListener("pointerdown", noteTap, true);
  addEventListener("keydown", () => (isSecondTap = false), true);
}
