// The contracts and the rent to come: in brief beside the floor, and in full on the Plan page.

import { find, setText } from "../../kit/page.js";
import { forecastText, outlookLines, progressText, stakesText } from "../editor/outlook.js";
import { contractState, contractsAhead, contractText } from "../sim/contracts.js";
import { rentForecast } from "../sim/forecast.js";
import { yenText } from "../sim/ledger.js";
import { wantedChick } from "../sim/shipping.js";
import { showPlot } from "./accounts.js";
import { setAttribute, setIcon, showList, showRows } from "./dom.js";

/** @import { Contract, Game } from "../sim/types.js" */

const NEAREST_CONTRACTS = 3;

/** @param {Element} list @param {Game} game @param {Contract[]} contracts */
function showContracts(list, game, contracts) {
  showList(list, "contract", contracts, (row, contract) => {
    const { art, how } = game.spec.contracts.goods[contract.goods];
    setIcon(row, art);
    setText(find("strong", row), contractText(game, contract));
    setText(find("b", row), progressText(game, contract));
    setText(find("p", row), stakesText(game, contract));
    setText(find("small", row), how);
    setAttribute(row, "data-state", contractState(game, contract));
    setAttribute(find("progress", row), "value", (contract.delivered / contract.count).toFixed(2));
  });
}

/** @param {HTMLElement} root @param {Game} game */
export function showOutlook(root, game) {
  const [what, when] = outlookLines(game);
  setText(find(".outlook strong", root), what);
  setText(find(".outlook span", root), when);
  const isLastDay = contractsAhead(game).some(({ due }) => due === game.day);
  find(".outlook span", root).classList.toggle("bad", isLastDay);
  const nearest = contractsAhead(game).slice(0, NEAREST_CONTRACTS);
  showContracts(find(".ahead .contracts", root), game, nearest);
  setText(find(".ahead > p", root), forecastText(game));
}

/** @param {Element} page @param {Game} game */
export function showPlan(page, game) {
  const forecast = rentForecast(game);
  const ahead = contractsAhead(game);
  setText(find(".notice", page), forecastText(game));
  showPlot(find("figure", page), game, forecast[forecast.length - 1].day);
  showContracts(find(".contracts", page), game, ahead.slice(0, NEAREST_CONTRACTS));
  showContracts(find("[data-later] .contracts", page), game, ahead.slice(NEAREST_CONTRACTS));
  find("[data-later]", page).hidden = ahead.length <= NEAREST_CONTRACTS;
  const rows = forecast.map(({ day, rent, fines, cash }) => [
    wantedChick(game, day) === "male" ? `${day}, males` : String(day),
    yenText(rent),
    fines ? yenText(fines) : "",
    game.history.length > 0 ? yenText(cash) : "",
  ]);
  showRows(find("tbody", page), "forecast", rows);
}
