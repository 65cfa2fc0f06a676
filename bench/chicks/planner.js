// A player who plans ahead: it builds projects in order, brings forward those that a contract
// needs, keeps the rent in hand and sorts nothing by hand.

import { perform } from "../../static/chicks/commands/commands.js";
import { contractsAhead, finesDue } from "../../static/chicks/sim/contracts.js";
import { rentOn } from "../../static/chicks/sim/day.js";
import { rentForecast, usualIncome } from "../../static/chicks/sim/forecast.js";
import { machinesOf } from "../../static/chicks/sim/machines.js";
import { burnersFedBy, fuelNeeded } from "../../static/chicks/sim/power-forecast.js";
import { wantedChick } from "../../static/chicks/sim/shipping.js";
import { newGame } from "../../static/chicks/sim/start.js";
import { routesFrom } from "../../static/chicks/sim/workers.js";
import { randomItem, seededRandom } from "../../static/kit/random.js";
import {
  performOrThrow,
  performSteps,
  playDays,
  priceOf,
  setScanners,
  sortByHand,
  takeCard,
} from "./play.js";
import { PROJECTS } from "./projects.js";
import { setBranches } from "./routing.js";

/** @import { CardId, Game, Goods, Spec } from "../../static/chicks/sim/types.js" */

/**
 * @typedef {object} Plan
 * @property {string[]} projects In order. One that builds on a project not listed does without it.
 * @property {CardId[]} cards Best first. With none of them on offer, it takes one at random.
 */

/**
 * A project, after those that it builds on and that are still to do.
 * @param {string} name @param {Set<string>} toDo @returns {string[]}
 */
function withGroundwork(name, toDo) {
  if (!toDo.has(name)) return [];
  const groundwork = (PROJECTS[name].after ?? []).flatMap((other) => withGroundwork(other, toDo));
  return [...new Set([...groundwork, name])];
}

/**
 * Enough for tonight after a poor day, and for the next nights after usual ones.
 * @param {Game} game
 */
function reserveOf(game) {
  if (game.day === 1) return 0;
  const tonight = rentOn(game) + finesDue(game) - 0.8 * usualIncome(game);
  const nights = rentForecast(game).slice(0, Math.min(2, game.spec.day.toWin - game.day + 1));
  return Math.max(0, tonight, ...nights.map(({ cash }) => game.cash - cash));
}

/** @param {Game} game @param {Set<string>} toDo */
function buildProjects(game, toDo) {
  const reserve = reserveOf(game);
  /** @param {string} name */
  const buy = (name) => {
    const names = withGroundwork(name, toDo);
    if (names.some((part) => PROJECTS[part].trade && !game.cards[PROJECTS[part].trade]))
      return false;
    const steps = names.flatMap((part) => PROJECTS[part].steps);
    if (priceOf(game, steps) > game.cash - reserve) return false;
    performSteps(game, steps);
    for (const part of names) toDo.delete(part);
    return true;
  };
  for (const { goods, from, due } of contractsAhead(game)) {
    const needed = [...toDo].find((name) => PROJECTS[name].serves === goods);
    if (needed && from <= game.day && game.day < due) buy(needed);
  }
  const daysLeft = game.spec.day.toWin - game.day + 1;
  for (const name of toDo) {
    if ((PROJECTS[name].payback ?? 0) <= daysLeft && !buy(name)) return;
  }
}

/** Pays for what would break today, unless a worker will see to it. @param {Game} game */
function repairMachines(game) {
  const rooms = machinesOf(game, "room");
  for (const machine of game.machines) {
    const tended = rooms.some((room) => routesFrom(game, room).has(machine));
    const breaks = machine.wear + 1.1 * machine.today >= game.spec.wear.breakdown;
    if (machine.brokeOn || (breaks && !tended)) perform(game, { do: "repair", id: machine.id });
  }
}

/** @param {Game} game */
function orderCoal(game) {
  for (const truck of machinesOf(game, "inbound")) {
    const [burner] = burnersFedBy(game, truck);
    if (!burner) continue;
    const coal = Math.min(game.spec.imports.perDay, fuelNeeded(game, burner));
    performOrThrow(game, { do: "order", id: truck.id, coal, mochi: 0 });
  }
}

/**
 * Plays a Standard game until a day is settled, or to bankruptcy.
 * @param {Spec} spec @param {string} seed @param {Plan} plan
 */
export function playPlan(spec, seed, plan, lastDay = spec.day.toWin) {
  const game = newGame(spec, seed, "standard");
  const toDo = new Set(plan.projects);
  return playDays(game, lastDay, {
    morning() {
      repairMachines(game);
      buildProjects(game, toDo);
      orderCoal(game);
      setScanners(game);
      setBranches(game);
      if (wantedChick(game) !== wantedChick(game, game.day - 1))
        perform(game, { do: "clearStrays" });
    },
    tick() {
      if (toDo.has("scanner 1")) sortByHand(game);
      if (game.events.some((event) => event.type === "paid" && event.contract)) setBranches(game);
    },
    evening() {
      const whim = randomItem(seededRandom(seed, `whim ${game.day}`), game.offer);
      takeCard(game, plan.cards, whim);
    },
  });
}
