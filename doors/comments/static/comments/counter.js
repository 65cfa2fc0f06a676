import { part } from "./elements.js";

const COUNT_FROM_LAST = 200;

/** Counts as the server does: code points, with the ends trimmed. @param {HTMLElement} box */
export function countAsTyped(box) {
  /** @param {Event} event */
  function count({ target }) {
    const form = /** @type {HTMLFormElement} */ (/** @type {Element} */ (target).closest("form"));
    const counter = part(form, ".counter");
    const { limit, left, over } = counter.dataset;
    const body = `${form.body.value.trimEnd()}\n${form.attachment?.value ?? ""}`.trim();
    const room = Number(limit) - [...body].length;
    counter.hidden = room > COUNT_FROM_LAST;
    counter.classList.toggle("over", room < 0);
    counter.textContent = String(room < 0 ? over : left).replace("{n}", `${Math.abs(room)}`);
  }
  box.addEventListener("input", count);
  box.addEventListener("change", count);
}
