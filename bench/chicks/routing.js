// How a planner sets the branches that share the leftovers among Mixer, Shredder and biomass.

import { perform } from "../../static/chicks/commands/commands.js";
import { contractsAhead } from "../../static/chicks/sim/contracts.js";
import { cellAt, EAST, NORTH, SOUTH, WEST } from "../../static/chicks/sim/grid.js";
import { machineAt, machinesOf } from "../../static/chicks/sim/machines.js";
import { sausagePrice } from "../../static/chicks/sim/shipping.js";
import { lotteryOdds } from "../../static/chicks/sim/shredder.js";
import { overflow } from "./steps.js";

/** @import { Game, MachineType } from "../../static/chicks/sim/types.js" */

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

/**
 * Yesterday's leftovers: all of them, and those that the Mixer could not have taken.
 * @param {Game} game
 */
export function measureLeftovers(game) {
  /** @param {...MachineType} types */
  const handled = (...types) =>
    machinesOf(game, ...types).reduce((sum, { today }) => sum + today, 0);
  const all = handled("mixer", "shredder", "biomass");
  const mixerTakes = game.spec.day.seconds / game.spec.belts.spacing;
  const crowded = (machineAt(game, cellAt(6, 2))?.today ?? 0) > 100;
  return { all, spare: Math.max(0, all - mixerTakes), crowded };
}

/**
 * Serves the most urgent contract that can still be filled, and otherwise whatever pays most.
 * @param {Game} game @param {{ all: number, spare: number, crowded: boolean }} leftovers
 */
export function setBranches(game, { all, spare, crowded }) {
  const wanted = contractsAhead(game)
    .filter(({ from }) => from <= game.day)
    .map(({ goods, count, delivered, due }) => ({
      goods,
      perDay: (count - delivered) / (due - game.day + 1),
    }));
  const canBurn = machinesOf(game, "biomass").length > 0;
  const urgent = wanted.find(
    ({ goods, perDay }) =>
      (goods === "scrap" || (goods === "fuel" && canBurn)) && perDay < 1.3 * all,
  );
  const sausagesFirst = wanted[0]?.goods === "sausages";
  const bypassesMixer = urgent && urgent.perDay > 0.9 * spare;
  const mixes = sausagesFirst || (!bypassesMixer && mixingPaysMore(game));
  const burns = urgent?.goods === "fuel";
  // A branch that is not built yet refuses, which is harmless.
  for (const step of [
    overflow(5, 16, mixes ? EAST : SOUTH),
    overflow(5, 17, burns ? WEST : SOUTH),
    overflow(0, 19, burns ? NORTH : EAST),
  ])
    perform(game, step(game));
  // Meat needs time to leave, so the Mixer makes as much from every other item of a full belt.
  if (mixes && crowded)
    perform(game, { do: "branch", cell: cellAt(5, 16), mode: "alternate", exit: EAST });
}
