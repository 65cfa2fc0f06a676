import { isPageFixed } from "./overflow.js";

/** @type {Record<string, ["Left" | "Top", number]>} */
const SCROLLING_KEYS = {
  ArrowLeft: ["Left", -1],
  ArrowRight: ["Left", 1],
  ArrowUp: ["Top", -1],
  ArrowDown: ["Top", 1],
  PageUp: ["Top", -1],
  PageDown: ["Top", 1],
  Home: ["Top", -1],
  End: ["Top", 1],
  " ": ["Top", 1],
};
const TAKES_ARROWS = "input:not([type=button], [type=submit], [type=checkbox]), select, textarea";
const TAKES_SPACE = "button, input, select, summary, textarea";

/** @param {EventTarget} element @param {"Left" | "Top"} side @param {number} direction */
function canScroll(element, side, direction) {
  if (!(element instanceof Element)) return false;
  const axis = side === "Top" ? "overflowY" : "overflowX";
  const isScroller =
    element === document.scrollingElement
      ? !isPageFixed(axis)
      : /auto|scroll/.test(getComputedStyle(element)[axis]);
  const size = side === "Top" ? "Height" : "Width";
  const passed = element[`scroll${side}`];
  const room =
    direction < 0 ? passed : element[`scroll${size}`] - element[`client${size}`] - passed;
  return isScroller && room >= 1;
}

/** @param {KeyboardEvent} event */
function keyWouldScrollThePage(event) {
  const path = event.composedPath();
  const [target] = path;
  const isSpace = event.key === " ";
  // Space scrolls at its keypress, which a game would miss if the keydown were stopped.
  if (!(event.key in SCROLLING_KEYS) || isSpace !== (event.type === "keypress")) return false;
  if (event.altKey || event.metaKey) return false;
  if (target instanceof HTMLElement) {
    if (target.isContentEditable || target.matches(isSpace ? TAKES_SPACE : TAKES_ARROWS)) {
      return false;
    }
  }
  const [side, direction] = SCROLLING_KEYS[event.key];
  return !path.some((each) => canScroll(each, side, isSpace && event.shiftKey ? -1 : direction));
}

/** @param {WheelEvent} event */
function wheelWouldScrollThePage(event) {
  const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
  const side = isSideways ? "Left" : "Top";
  const direction = isSideways ? event.deltaX : event.deltaY;
  // With Ctrl it zooms.
  return !event.ctrlKey && !event.composedPath().some((each) => canScroll(each, side, direction));
}

/** @param {Event} event */
function stopScrollingAfterGame(event) {
  // Last of all, since some games ignore a key whose default has been prevented.
  for (const node of event.composedPath()) {
    const stopIfLast = () => (node === window || event.cancelBubble) && event.preventDefault();
    node.addEventListener(event.type, stopIfLast, { once: true, passive: false });
  }
}

export function keepScrollingInGame() {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => keyWouldScrollThePage(event) && stopScrollingAfterGame(event);
  /** @param {WheelEvent} event */
  const onWheel = (event) => wheelWouldScrollThePage(event) && stopScrollingAfterGame(event);
  addEventListener("keydown", onKey, true);
  addEventListener("keypress", onKey, true);
  addEventListener("wheel", onWheel, { capture: true, passive: false });
  // A game that prevents a press's default would otherwise never get the focus.
  addEventListener("pointerdown", () => document.hasFocus() || window.focus(), true);
}
