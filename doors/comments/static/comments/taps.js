const DOUBLE_TAP_MS = 700;
const DOUBLE_TAP_PIXELS = 30;

/**
 * Drops the second tap of a double tap if the first brought another control under the finger, as
 * a game's "Post my score" brings the form. Keys are never dropped.
 * @param {HTMLElement} box
 */
export function dropStrayTaps(box) {
  /** @type {{ press: PointerEvent, control: Element | null } | undefined} */
  let first;
  let isStray = false;

  /** @param {PointerEvent} press */
  function notePress(press) {
    const control = /** @type {Element} */ (press.target).closest("button, a");
    isStray = !!first && control !== first.control && isDoubleTap(first.press, press);
    if (!isStray) first = { press, control };
  }

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", notePress, true);
  // Its mousedown would give the control the focus, for the next key to press.
  box.addEventListener("mousedown", dropIfStray, true);
  box.addEventListener("click", dropIfStray, true);
}

/** @param {PointerEvent} first @param {PointerEvent} second */
function isDoubleTap(first, second) {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}
