// The Mixer and the Sausage Machine.

import { beltAtOutlet, makeItem } from "./belts.js";
import { addSaleOrFine } from "./ledger.js";
import { outletsOf } from "./machines.js";
import { isRunning } from "./power.js";
import { recordWork } from "./wear.js";

/** @import { Game, Item, Kind, Machine } from "./types.js" */

/** @param {Game} game @param {Machine} mixer */
function isMeatOutletClear(game, mixer) {
  const belt = beltAtOutlet(game, outletsOf(game, mixer)[0]);
  return belt?.items.length === 0 && mixer.trays[0].length === 0;
}

/** Anything else is fined. @param {Kind} kind */
export function mixerTakes(kind) {
  return kind === "female" || kind === "male";
}

/** @param {Game} game @param {Machine} mixer @param {Item} item */
export function mixItem(game, mixer, { kind, quality }) {
  const { fine, mixerFallback } = game.spec.sales;
  if (!mixerTakes(kind)) addSaleOrFine(game, mixer, "spoiled", -fine);
  else if (isMeatOutletClear(game, mixer)) mixer.trays[0].push(makeItem(game, "meat", quality));
  else addSaleOrFine(game, mixer, "mixer", mixerFallback);
}

/** @param {Game} game @param {Machine} machine */
export function tickSausageMachine(game, machine) {
  const { meatPerSausage, machines, day } = game.spec;
  if (!isRunning(game, machine)) return;
  if (machine.timer > 0) machine.timer -= day.tickMs;
  if (machine.timer > 0 || machine.held.length < meatPerSausage || machine.trays[0].length > 0)
    return;
  const quality =
    machine.held.splice(0).reduce((sum, meat) => sum + meat.quality, 0) / meatPerSausage;
  game.tally.gone += meatPerSausage;
  machine.trays[0].push(makeItem(game, "sausage", quality));
  machine.timer += Math.round((machines.sausage.seconds ?? 0) * 1000);
  recordWork(game, machine);
}
