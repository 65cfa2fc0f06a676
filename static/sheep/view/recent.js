// The list of stored games, so that opening a link or starting afresh never loses one.

/** @import { Game } from "../rules/game.js" */
/** @import { Store } from "../storage.js" */
import { find } from "../../kit/page.js";
import { fencesFrom, tallyGame } from "../rules/game.js";
import { fenceArt } from "./art.js";
import { htmlElement } from "./elements.js";
import { drawStillBoard } from "./layers.js";
import { svgElement } from "./svg.js";
import { progressWords } from "./words.js";

/** @param {Store} store @param {(game: Game) => void} open */
export function listenToRecent(store, open) {
  const { spec } = store;
  const recent = /** @type {HTMLDetailsElement} */ (find(".recent"));

  /** @param {{ game: Game, date: Date | null }} stored */
  function itemFor({ game, date }) {
    const item = document.createElement("li");
    const picture = item.appendChild(svgElement("svg", { "aria-hidden": "true" }));
    const fences = fenceArt(fencesFrom(spec, game.rolls, game.moves));
    drawStillBoard(picture, game.setup.board, tallyGame(spec, game).pens, false, fences);
    const textContent = progressWords(spec, game);
    item.append(htmlElement("button", { textContent, onclick: () => open(game) }));
    const when = date?.toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
    if (date) item.append(htmlElement("time", { dateTime: date.toISOString(), textContent: when }));
    return item;
  }

  function fillList() {
    find("ol", recent).replaceChildren(...(recent.open ? store.recentGames() : []).map(itemFor));
  }

  recent.addEventListener("toggle", fillList);
  // To open an old copy would save it over what another tab has played since.
  for (const type of ["storage", "pageshow"]) addEventListener(type, fillList);
}
