// The rent to come, and how long the factory could pay it as it stands.

import { finesDue } from "./contracts.js";
import { rentOn, ticksPerDay } from "./day.js";

/** @import { Game } from "./types.js" */

/** Enough to even out a live-cargo day or a jackpot. */
const DAYS_AVERAGED = 3;

/**
 * What a day's trade makes now, without contracts: the better of the last day and the last few.
 * A factory that has just grown is then not judged by its past, nor by one poor day.
 * @param {Game} game
 */
export function usualIncome({ history, contracts }) {
  const recent = history.slice(-DAYS_AVERAGED).map(({ income }, index, days) => {
    const day = history.length - days.length + index + 1;
    const filled = contracts.filter(({ filledOn }) => filledOn === day);
    return filled.reduce((trade, { bonus }) => trade - bonus, income);
  });
  if (recent.length === 0) return 0;
  const mean = recent.reduce((sum, income) => sum + income) / recent.length;
  return Math.round(Math.max(mean, recent[recent.length - 1]));
}

/**
 * Each day not yet settled, to the winning day, or for a week once that is past. `cash` is what
 * would be left that night with the usual income, nothing built and no contract filled.
 * @param {Game} game
 */
export function rentForecast(game) {
  const first = game.history.length + 1;
  const income = usualIncome(game);
  // A running day has already banked part of its income.
  const banked = game.phase === "run" ? (income * game.tick) / ticksPerDay(game) : 0;
  let cash = game.cash - Math.round(banked);
  const daysToWin = game.spec.day.toWin - first + 1;
  return Array.from({ length: daysToWin > 0 ? daysToWin : 7 }, (_, index) => {
    const day = first + index;
    const [rent, fines] = [rentOn(game, day), finesDue(game, day)];
    cash += income - rent - fines;
    return { day, rent, fines, cash };
  });
}

/**
 * The first day of the forecast that ends below zero. None before a day has shown the income.
 * @param {Game} game
 */
export function shortfallDay(game) {
  if (game.history.length === 0) return undefined;
  return rentForecast(game).find(({ cash }) => cash < 0)?.day;
}
