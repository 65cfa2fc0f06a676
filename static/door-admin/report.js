// Lists what a game did in its preview. The game wrote these reports, so they are only ever text.
import { find } from "../kit/page.js";

const MOST_OF_A_KIND = 50;
const LONGEST = 300;

/** @param {{kind: string, detail?: string}} report */
function list({ kind, detail = "" }) {
  const section = document.querySelector(`.report [data-kind="${CSS.escape(kind)}"]`);
  if (!(section instanceof HTMLElement)) return;
  section.hidden = false;
  const lines = section.querySelector("ul");
  const text = String(detail).slice(0, LONGEST);
  if (!lines || lines.children.length >= MOST_OF_A_KIND) return;
  if (Array.from(lines.children).some((line) => line.textContent === text)) return;
  lines.append(Object.assign(document.createElement("li"), { textContent: text }));
}

export function listReports() {
  document.addEventListener("game:report", (event) =>
    list(/** @type {CustomEvent} */ (event).detail),
  );
  find("[data-play]").addEventListener("click", () => find(".report").classList.add("started"));
}
