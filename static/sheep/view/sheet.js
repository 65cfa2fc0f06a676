// The parts of the printed sheet that depend on the game: its rounds, its rules and its link.

/** @import { Spec } from "../rules/grid.js" */
/** @import { Setup } from "../rules/links.js" */
import { find } from "../../kit/page.js";
import { linkWith } from "../../kit/share.js";
import { upTo } from "../rules/grid.js";
import { linkQuery } from "../rules/links.js";
import { tableSetup } from "../rules/replays.js";
import { fillTexts, htmlElement } from "./elements.js";
import { riskWords } from "./words.js";

/** @param {Spec} spec @param {Setup} setup */
export function drawSheet(spec, setup) {
  const table = tableSetup(spec, setup);
  const boxes = upTo(table.rounds).map((round) => {
    const risk = riskWords(spec, table, round);
    return htmlElement("li", { textContent: risk && `wolf ${risk}` });
  });
  find(".roll-boxes").replaceChildren(...boxes);
  const link = linkWith(table.link) || `Open 13 Sheep with ?${linkQuery(table.link)}`;
  fillTexts({ "sheet-link": link, "sheet-mode": spec.modes[setup.mode].name });
}
