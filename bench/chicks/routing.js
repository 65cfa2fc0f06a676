// How a planner sets the branches that share the leftovers among Mixer, Shredder and biomass.

import { perform } from "../../static/chicks/commands/commands.js";
import { contractsAhead } from "../../static/chicks/sim/contracts.js";
import { cellAt, EAST, SOUTH, WEST } from "../../static/chicks/sim/grid.js";
import { machineAt, machinesOf } from "../../static/chicks/sim/machines.js";
import { sausagePrice } from "../../static/chicks/sim/shipping.js";
import { lotteryOdds } from "../../static/chicks/sim/shredder.js";
import { branch } from "./steps.js";

/** @import { Game, Goods } from "../../static/chicks/sim/types.js" */

/** About this much of what reaches the Mixer is poop. */
const POOP_SHARE = 0.15;

/** @param {Game} game */
function mixingPaysMore(game) {
  const { payout, hit, prizes } = lotteryOdds(game);
  const scrap = payout * hit * prizes.reduce((sum, { times, chance }) => sum + times * chance, 0);
  const { sales, meatPerSausage } = game.spec;
  const hasKitchen = machinesOf(game, "sausage").length > 0;
  const chick = hasKitchen ? sausagePrice(game) / meatPerSausage : sales.mixerFallback;
  return chick * (1 - POOP_SHARE) - sales.fine * POOP_SHARE > scrap;
}

/** @param {Game} game @param {Goods} goods */
function openContract(game, goods) {
  return contractsAhead(game).find((each) => each.goods === goods && each.from <= game.day);
}

/** A hatchery's leftovers go where a contract wants them, or else where they pay. @param {Game} game */
function routeLeftovers(game) {
  const mixes =
    openContract(game, "sausages") || (!openContract(game, "scrap") && mixingPaysMore(game));
  perform(game, branch(5, 16, "overflow", mixes ? EAST : SOUTH)(game));
}

/** A scrapyard's second farm turns to the furnace for a contract that needs it. @param {Game} game */
function routeFuel(game) {
  const { count = 0, delivered = 0, due = game.day } = openContract(game, "fuel") ?? {};
  const [second, fuelFarm] = [cellAt(4, 12), cellAt(-3, 15)].map((cell) => machineAt(game, cell));
  const days = due - game.day + 1;
  const lacking = count - delivered - 0.9 * days * (fuelFarm ? fuelFarm.today || 150 : 0);
  const burns = lacking > 0 && lacking < 1.2 * days * (second?.today ?? 0);
  perform(game, branch(4, 16, "fixed", burns ? WEST : SOUTH)(game));
}

/** A branch that is not built yet refuses, which is harmless. @param {Game} game */
export function setBranches(game) {
  routeLeftovers(game);
  routeFuel(game);
}
