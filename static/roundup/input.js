// Turns fingers, the mouse and keys into taps.

import { find } from "../kit/page.js";

/** @import { Point } from "./rules/state.js" */

/** @param {Event} event */
function spriteIdOf(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  return button ? Number(button.dataset.id) : undefined;
}

/** @param {(aim: { id?: number, point?: Point }) => void} onTap */
export function listenForTaps(onTap) {
  const field = find(".field");
  const pasture = find(".pasture");

  pasture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    event.preventDefault();
    const { left, top } = pasture.getBoundingClientRect();
    onTap({ id: spriteIdOf(event), point: { x: event.clientX - left, y: event.clientY - top } });
  });

  // The click that follows a press lands on whatever is under the finger by then, perhaps a cat.
  // Only a click with no press behind it (a key, a screen reader) is a tap of its own.
  pasture.addEventListener("click", (event) => {
    if (event.detail === 0) onTap({ id: spriteIdOf(event) });
  });

  field.addEventListener("keydown", (event) => {
    const held = event.repeat && event.key === "Enter";
    const scrolls = event.key === " " && !(event.target instanceof HTMLButtonElement);
    if (held || scrolls) event.preventDefault();
  });

  field.addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });
}
