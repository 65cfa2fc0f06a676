// Turns fingers, the mouse and keys into taps and actions.

import { undoOrRedo } from "../kit/keys.js";
import { find } from "../kit/page.js";

/** @import { Point } from "./rules/state.js" */

/** @param {Event} event */
function spriteIdOf(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  return button ? Number(button.dataset.id) : undefined;
}

/**
 * @param {(aim: { id?: number, point?: Point }) => void} onTap
 * @param {() => void} onFirstKey For Enter or Space while no animal has the focus.
 */
export function listenForTaps(onTap, onFirstKey) {
  const field = find(".field");
  const pasture = find(".pasture");

  pasture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    // A cat may be hidden behind the banner.
    if (/** @type {Element} */ (event.target).closest(".clear-banner")) return;
    const { left, top } = pasture.getBoundingClientRect();
    onTap({ id: spriteIdOf(event), point: { x: event.clientX - left, y: event.clientY - top } });
  });

  // The click that follows a press lands on whatever is under the finger by then, perhaps a cat.
  // Only a click with no press behind it (a key, a screen reader) is a tap of its own.
  pasture.addEventListener("click", (event) => {
    if (event.detail === 0) onTap({ id: spriteIdOf(event) });
  });

  field.addEventListener("keydown", ({ key, target }) => {
    if (target === field && (key === "Enter" || key === " ")) onFirstKey();
  });

  field.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {ReturnType<typeof import("./game.js").createGame>} game */
export function listenForControls(game) {
  const root = find(".roundup");
  for (const [name, action] of Object.entries(game.actions)) {
    find(`[data-${name}]`, root).addEventListener("click", action);
  }
  root.addEventListener("keydown", (event) => {
    const step = undoOrRedo(event);
    if (step) game.swapWithParked(step, event);
    // A key that is held is one press, and Space scrolls nothing away.
    const isPress = event.key === "Enter" || event.key === " ";
    const onButton = event.target instanceof HTMLButtonElement;
    if (isPress && (event.repeat || !onButton)) event.preventDefault();
  });
  addEventListener("resize", game.resize);
  addEventListener("popstate", game.followAddress);
  addEventListener("scroll", game.pauseIfOutOfView);
}
