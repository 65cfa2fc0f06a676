// What the power will be through a day, worked out beforehand. Fuel comes in pulses, so a
// generator is judged by the pulses that it never falls below, and not by its average.

import { machinesFedFrom } from "./belts.js";
import { ticksPerDay } from "./day.js";
import { generatorsOf, outputOf, pulseSeconds } from "./generators.js";
import { machinesOf, outletsOf } from "./machines.js";
import { admitLoads, generatorsReaching } from "./power.js";

/** @import { Game, Machine, MachineType } from "./types.js" */

/** More than any belt can keep burning. */
const MOST_PULSES = 30;

/**
 * The Coal Generators that an Inbound Truck's conveyor leads to.
 * @param {Game} game @param {Machine} truck
 */
export function burnersFedBy(game, truck) {
  return machinesFedFrom(game, outletsOf(game, truck)[0]).filter(({ type }) => type === "coal");
}

/**
 * The items that a generator can expect in a day: its share of the coal on order, or as much
 * biomass as it last got.
 * @param {Game} game @param {Machine} burner
 */
export function fuelPerDay(game, burner) {
  if (burner.type === "coal") {
    return machinesOf(game, "inbound").reduce((sum, truck) => {
      const burners = burnersFedBy(game, truck);
      return burners.includes(burner) ? sum + Math.floor(truck.order.coal / burners.length) : sum;
    }, 0);
  }
  const partOfDay = game.phase === "run" ? (game.tick + 1) / ticksPerDay(game) : 1;
  return Math.round(burner.today / partOfDay);
}

/**
 * The items a day that keep so many burning at once, though each may come a little late.
 * @param {Game} game @param {Machine} burner @param {number} pulses
 */
function fuelForPulses(game, burner, pulses) {
  const { day, imports } = game.spec;
  return (
    pulses && Math.ceil(((pulses + imports.jitter) * day.seconds) / pulseSeconds(game, burner))
  );
}

/**
 * The voltage that a generator holds all day, once its first fuel has come.
 * @param {Game} game @param {Machine} generator
 */
export function steadyOutput(game, generator) {
  const { fuel } = game.spec.machines[generator.type];
  if (!fuel) return outputOf(game, generator);
  const supplied = generator.brokeOn ? 0 : fuelPerDay(game, generator);
  let pulses = 0;
  while (fuelForPulses(game, generator, pulses + 1) <= supplied) pulses += 1;
  return pulses * fuel.volts;
}

/**
 * What a machine gets while every generator holds its steady voltage.
 * @param {Game} game @param {Machine} machine
 */
export function steadySupplyOf(game, machine) {
  const { cache, tick } = game;
  if (cache.steady?.tick !== tick)
    cache.steady = { tick, supply: admitLoads(game, (generator) => steadyOutput(game, generator)) };
  return cache.steady.supply.get(machine) ?? { on: true, volts: 0 };
}

/**
 * The generator that could best take on one more machine of a type, and the volts that it would
 * have left for the wire to lose. None if every generator would refuse it.
 * @param {Game} game @param {MachineType} type
 */
export function sparePowerFor(game, type) {
  const { volts = 0, load = 0 } = game.spec.machines[type];
  const offers = generatorsOf(game).flatMap((generator) => {
    /** @param {Machine} machine */
    const spareAt = (machine) => steadySupplyOf(game, machine).volts - load;
    const starves = game.machines.some((machine) => {
      const supply = steadySupplyOf(game, machine);
      const least = game.spec.machines[machine.type].volts ?? 0;
      return supply.on && supply.generator === generator && spareAt(machine) < least;
    });
    return starves || spareAt(generator) <= volts
      ? []
      : { generator, slack: spareAt(generator) - volts };
  });
  return offers.sort((a, b) => b.slack - a.slack).at(0);
}

/** The machines that wire joins to a generator. @param {Game} game @param {Machine} generator */
export function consumersOf(game, generator) {
  return game.machines.filter((machine) => generatorsReaching(game, machine).includes(generator));
}

/**
 * The fewest items a day with which a generator keeps all its machines running, after their loads
 * and the loss on their wires. It is 0 if other generators can, and Infinity if no amount would.
 * @param {Game} game @param {Machine} burner
 */
export function fuelNeeded(game, burner) {
  const consumers = consumersOf(game, burner);
  const volts = game.spec.machines[burner.type].fuel?.volts ?? 0;
  const steady = new Map(game.machines.map((machine) => [machine, steadyOutput(game, machine)]));
  for (let pulses = 0; pulses <= MOST_PULSES; pulses++) {
    steady.set(burner, pulses * volts);
    const supply = admitLoads(game, (generator) => steady.get(generator) ?? 0);
    if (consumers.every((machine) => supply.get(machine)?.on))
      return fuelForPulses(game, burner, pulses);
  }
  return Infinity;
}
