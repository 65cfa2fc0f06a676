// What lies ahead, in the player's words: the contracts, and the rent against the factory's income.

import { contractState, contractsAhead, contractText } from "../sim/contracts.js";
import { rentOn } from "../sim/day.js";
import { rentForecast, shortfallDay, usualIncome } from "../sim/forecast.js";
import { yenText } from "../sim/ledger.js";
import { daysLeftFor, paceNeeded } from "./pace.js";
import { isOutOfReach } from "./reach.js";

/** @import { Contract, Game } from "../sim/types.js" */

const DAYS_LOOKED_AHEAD = 5;

/** @param {Game} game @param {number} day */
function dayText(game, day) {
  if (day === game.day) return "tonight";
  return day === game.day + 1 ? "tomorrow" : `day ${day}`;
}

/** @param {Game} game @param {number} day */
export function runsOutText(game, day) {
  return `cash runs out ${day > game.day + 1 ? "on " : ""}${dayText(game, day)}`;
}

/** @param {Game} game @param {Contract} contract */
export function progressText(game, contract) {
  const { from, due, delivered, count } = contract;
  return contractState(game, contract) === "coming"
    ? `Days ${from} to ${due}`
    : `${delivered}/${count}, due ${dayText(game, due)}`;
}

/** @param {Game} game @param {Contract} contract */
export function stakesText(game, contract) {
  const { bonus, fine } = contract;
  const stakes = `Bonus ${yenText(bonus)}, ${fine ? `fine ${yenText(fine)}` : "no fine"}.`;
  if (isOutOfReach(game, contract)) return `${stakes} It is out of reach now.`;
  const hasPace = daysLeftFor(game, contract) > 1 && game.phase !== "run";
  return hasPace ? `${stakes} Needs ${paceNeeded(game, contract)} a day.` : stakes;
}

/**
 * The two short lines beside the zoom buttons: the nearest contract, or else the rent.
 * @param {Game} game
 */
export function outlookLines(game) {
  const [next] = contractsAhead(game);
  if (next) return [contractText(game, next), progressText(game, next)];
  const { day, tradeDay = 0 } = game.spec;
  if (game.day <= tradeDay) return ["Choose your trade", `After day ${tradeDay}`];
  const { toWin } = day;
  if (game.day === toWin) return ["The last day", "Pay tonight's rent to win"];
  const later = Math.min(game.day + DAYS_LOOKED_AHEAD, game.day < toWin ? toWin : Infinity);
  return [
    `Rent tomorrow ${yenText(rentOn(game, game.day + 1))}`,
    `${yenText(rentOn(game, later))} on day ${later}`,
  ];
}

/** @param {Game} game */
export function nextContractText(game) {
  const [next] = contractsAhead(game);
  return next ? `${contractText(game, next)}: ${progressText(game, next).toLowerCase()}.` : "";
}

/** @param {Game} game */
export function forecastText(game) {
  const forecast = rentForecast(game);
  const [next, later] = [forecast[0], forecast.slice(1, DAYS_LOOKED_AHEAD + 1).at(-1)];
  const then = later ? ` and ${yenText(later.rent)} on day ${later.day}` : "";
  const rents = `Rent is ${yenText(next.rent)} ${dayText(game, next.day)}${then}.`;
  if (game.history.length === 0) return rents;
  const day = shortfallDay(game);
  const terms = contractsAhead(game).length > 0 ? " and no contract filled" : "";
  const verdict = day
    ? runsOutText(game, day)
    : `cash lasts through day ${forecast[forecast.length - 1].day}`;
  return `${rents} At your ${yenText(usualIncome(game))} a day${terms}, ${verdict}.`;
}

/** What became of contracts on the day just settled. @param {Game} game */
export function contractNews(game) {
  return game.contracts.flatMap((contract) => {
    const { filledOn, due, delivered, bonus, fine } = contract;
    const name = `“${contractText(game, contract)}”`;
    if (filledOn === game.day) return `You filled ${name} and earned ${yenText(bonus)}.`;
    if (filledOn || due !== game.day) return [];
    return `You missed ${name}, with ${delivered} done${fine ? `, and paid ${yenText(fine)}` : ""}.`;
  });
}
