// What a generator puts out: the starter's steady voltage, or the sum of the fuel now burning.

import { cardFactor } from "./cards.js";
import { deliverGoods } from "./contracts.js";

/** @import { Game, Machine } from "./types.js" */

/** @param {Game} game @param {Machine} machine */
export function isGenerator(game, machine) {
  const { output, fuel } = game.spec.machines[machine.type];
  return Boolean(output ?? fuel);
}

/** @param {Game} game */
export function generatorsOf(game) {
  return game.machines.filter((machine) => isGenerator(game, machine));
}

/** @param {Game} game @param {Machine} generator */
export function outputOf(game, generator) {
  const { output = 0, fuel } = game.spec.machines[generator.type];
  return output + generator.pulses.length * (fuel?.volts ?? 0);
}

/** @param {Game} game @param {Machine} generator */
export function pulseSeconds(game, generator) {
  const seconds = game.spec.machines[generator.type].fuel?.seconds ?? 0;
  return seconds * cardFactor(game, "firebox", generator.level - 1);
}

/** @param {Game} game @param {Machine} generator */
export function burnFuel(game, generator) {
  generator.pulses.push(Math.round(pulseSeconds(game, generator) * 1000));
  if (generator.type === "biomass") deliverGoods(game, generator, "fuel");
  game.cache.outputsChanged = true;
}

/** @param {Game} game @param {Machine} generator */
export function tickGenerator(game, generator) {
  const burning = generator.pulses.map((ms) => ms - game.spec.day.tickMs).filter((ms) => ms > 0);
  if (burning.length < generator.pulses.length) game.cache.outputsChanged = true;
  generator.pulses = burning;
}
