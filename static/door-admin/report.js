// Lists what a game did in its preview. The game wrote these reports, so they are only ever text.
import { find } from "../kit/page.js";

/** @param {Event} event */
function list(event) {
  const { kind, detail } = /** @type {CustomEvent} */ (event).detail;
  const section = document.querySelector(`.report [data-kind="${CSS.escape(kind)}"]`);
  const line = Object.assign(document.createElement("li"), { textContent: detail });
  section?.removeAttribute("hidden");
  section?.querySelector("ul")?.append(line);
}

export function listReports() {
  document.addEventListener("game:report", list);
  find("[data-play]").addEventListener("click", () => find(".report").classList.add("started"));
}
