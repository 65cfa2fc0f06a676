const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 40;
/** After a tap that changes the whole screen, the eye needs longer to see what is there. */
const SETTLE_MS = 800;

/** @param {PointerEvent} first @param {PointerEvent} second */
export function isDoubleTap(first, second, withinMs = DOUBLE_TAP_MS) {
  return (
    second.timeStamp - first.timeStamp < withinMs &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_PIXELS
  );
}

/** What is under the finger just now, as the page may give it another meaning in a moment. */
function tapOf(/** @type {PointerEvent} */ press) {
  const target = /** @type {Element} */ (press.target);
  const control = target.closest("button, a, summary");
  return {
    press,
    control,
    words: control?.textContent,
    repeater: target.closest("[data-repeats]"),
    settles: Boolean(target.closest("[data-settles]")),
  };
}

/**
 * Drops the second tap of a double tap, anywhere on the page, when it lands on another control
 * than the first did, or on one whose words have changed. Keys are never dropped, nor two taps in
 * one `[data-repeats]`. A slower second tap is dropped too, if the first one's control has gone or
 * is in a `[data-settles]`.
 */
export function guardDoubleTaps() {
  /** @type {ReturnType<typeof tapOf> | undefined} */
  let first;
  let dropping = false;

  /** @param {ReturnType<typeof tapOf>} tap */
  function isStray({ press, control, words, repeater }) {
    if (!control) return false;
    // The first tap was on the link that led here, and this page's time counts from it.
    if (!first) return document.referrer !== "" && press.timeStamp < SETTLE_MS;
    if (repeater && repeater === first.repeater) return false;
    const isSame = control === first.control && words === first.words;
    const isNewScreen = first.settles || first.control?.getClientRects().length === 0;
    return !isSame && isDoubleTap(first.press, press, isNewScreen ? SETTLE_MS : DOUBLE_TAP_MS);
  }

  /** @param {PointerEvent} press */
  function notePress(press) {
    const tap = tapOf(press);
    dropping = isStray(tap);
    if (!dropping) first = tap;
  }

  /** @param {MouseEvent} event */
  function dropIfStray(event) {
    if (!dropping || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", notePress, true);
  // Its mousedown would give the control the focus, for the next key to press.
  addEventListener("mousedown", dropIfStray, true);
  addEventListener("click", dropIfStray, true);
}
