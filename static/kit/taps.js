const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 40;

/** @param {PointerEvent} first @param {PointerEvent} second */
export function isDoubleTap(first, second) {
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PIXELS
  );
}

/**
 * Drops the second tap of a double tap when it lands on another control than the first did, or
 * on one whose words have changed. Keys are never dropped, nor is anything in a `[data-repeats]`.
 * @param {Element} game Only the controls inside it are guarded.
 */
export function guardDoubleTaps(game) {
  /** @type {{ press: PointerEvent, control: Element | null, words?: string }} */
  let first;
  let dropping = false;

  /** @param {PointerEvent} press */
  function notePress(press) {
    const control = /** @type {Element} */ (press.target).closest("button, a, summary");
    const words = control?.textContent ?? undefined;
    dropping =
      first &&
      isDoubleTap(first.press, press) &&
      (control !== first.control || words !== first.words) &&
      control?.closest("[data-repeats]") === null;
    if (!dropping) first = { press, control, words };
  }

  /** @param {Event} event */
  function dropIfSecond(event) {
    if (!dropping || /** @type {UIEvent} */ (event).detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  // On the window, because the first tap may be on a link that brings the game under the finger.
  addEventListener("pointerdown", notePress, true);
  // Its mousedown would give the control the focus, for the next key to press.
  for (const type of ["mousedown", "click"]) game.addEventListener(type, dropIfSecond, true);
}
