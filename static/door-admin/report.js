// Lists what a game did in its preview. The game wrote these reports, so they are only ever text.
import { find } from "../kit/page.js";

/** @param {Event} event */
function list(event) {
  const { kind, detail } = /** @type {CustomEvent} */ (event).detail;
  const section = document.querySelector(`.report [data-kind="${CSS.escape(kind)}"]`);
  const textContent = kind === "missing" ? withNamesake(detail) : detail;
  const line = Object.assign(document.createElement("li"), { textContent });
  section?.removeAttribute("hidden");
  section?.querySelector("ul")?.append(line);
}

/** A missing file is often only in another folder. @param {string} path */
function withNamesake(path) {
  const nameOf = (/** @type {string} */ each) => each.split("/").at(-1)?.toLowerCase();
  const namesake = [...document.querySelectorAll(".report details li")]
    .map((line) => `${line.textContent}`)
    .find((each) => nameOf(each) === nameOf(path));
  return namesake ? `${path} (it has ${namesake})` : path;
}

export function listReports() {
  document.addEventListener("game:report", list);
  find("[data-play]").addEventListener("click", () => find(".report").classList.add("started"));
}
