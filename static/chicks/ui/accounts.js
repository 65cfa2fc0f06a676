// The day's ledger as a table, and the plot of income and rent by day.

import { find, setText } from "../../kit/page.js";
import { rentOn } from "../sim/day.js";
import { LINE_NAMES, yenText } from "../sim/ledger.js";
import { setAttribute, showRows } from "./dom.js";

/** @import { Game, Line } from "../sim/types.js" */

const PLOT = { width: 300, height: 60, headroom: 2 };

/** @param {Element} within @param {Game} game */
export function showLedger(within, game) {
  const lines = /** @type {Line[]} */ (Object.keys(LINE_NAMES)).flatMap((line) => {
    const entry = game.ledger[line];
    return entry ? { name: LINE_NAMES[line], ...entry } : [];
  });
  const opening = lines.reduce((cash, { yen }) => cash - yen, game.cash);
  const rows = [
    ["Cash this morning", "", yenText(opening)],
    ...lines.map(({ name, count, yen }) => [
      name,
      count > 1 ? `× ${count}` : "",
      `${yen > 0 ? "+" : ""}${yenText(yen)}`,
    ]),
    ["Cash now", "", yenText(game.cash)],
  ];
  showRows(find(".ledger tbody", within), "line", rows);
}

/**
 * @param {Element} figure
 * @param {Game} game
 * @param {number} lastDay Days not yet settled show their rent alone.
 */
export function showPlot(figure, game, lastDay) {
  const { history } = game;
  const rents = Array.from(
    { length: lastDay },
    (_, index) => history[index]?.rent ?? rentOn(game, index + 1),
  );
  const top = Math.max(...rents, ...history.map(({ income }) => income));
  const step = PLOT.width / lastDay;
  /** @param {number} yen */
  const level = (yen) => PLOT.height - ((PLOT.height - PLOT.headroom) * Math.max(0, yen)) / top;
  const bars = history.map(
    ({ income }, day) =>
      `M${(day + 0.15) * step} ${PLOT.height}V${level(income)}h${0.7 * step}V${PLOT.height}z`,
  );
  /** @param {number} first @param {number} end */
  const stairs = (first, end) =>
    rents
      .slice(first, end)
      .map((rent, index) => `${index ? "V" : `M${first * step} `}${level(rent)}h${step}`)
      .join("");
  setAttribute(find(".income", figure), "d", bars.join(""));
  setAttribute(find(".rent", figure), "d", stairs(0, history.length));
  setAttribute(find(".coming", figure), "d", stairs(history.length, lastDay));
  const incomes = history.map(({ income }) => yenText(income)).join(", ");
  setAttribute(find("svg", figure), "aria-label", `Income by day: ${incomes || "none yet"}`);
  setText(find('[data-axis="top"]', figure), yenText(top));
  setText(find('[data-axis="last"]', figure), `Day ${lastDay}`);
}
