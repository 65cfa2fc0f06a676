// What each machine takes from a belt, and where that goes.

import { burnFuel } from "./generators.js";
import { mixItem } from "./kitchen.js";
import { isRunning } from "./power.js";
import { shipItem } from "./shipping.js";
import { shredItem } from "./shredder.js";
import { recordWork } from "./wear.js";

/** @import { Game, Item, Kind, Machine, MachineType } from "./types.js" */

/**
 * The machines that use an item up at once.
 * @type {Partial<Record<MachineType, (game: Game, machine: Machine, item: Item) => void>>}
 */
const CONSUMERS = {
  mixer: mixItem,
  truck: shipItem,
  shredder: shredItem,
  biomass: burnFuel,
  coal: burnFuel,
};

/**
 * An item of another kind waits at the inlet until the player clears it.
 * @param {Game} game @param {Machine} machine @param {Kind} kind
 */
export function handlesKind(game, machine, kind) {
  if (machine.type === "sausage") return kind === "meat";
  return game.spec.machines[machine.type].fuel?.kinds.includes(kind) ?? true;
}

/** @param {Game} game @param {Machine} machine @param {Item} item */
export function acceptsItem(game, machine, item) {
  const room = machine.type === "sausage" ? game.spec.meatPerSausage : 1;
  return (
    machine.held.length < room && handlesKind(game, machine, item.kind) && isRunning(game, machine)
  );
}

/** @param {Game} game @param {Machine} machine @param {Item} item */
export function consumesAtOnce(game, machine, item) {
  return machine.type in CONSUMERS && acceptsItem(game, machine, item);
}

/** @param {Game} game @param {Machine} machine @param {Item} item */
export function takeItem(game, machine, item) {
  const consume = CONSUMERS[machine.type];
  if (!consume) {
    machine.held.push(item);
    return;
  }
  game.tally.gone += 1;
  consume(game, machine, item);
  recordWork(game, machine);
}

/** @deprecated Use `consumesAtOnce`. */
export const swallows = consumesAtOnce;
