// The voltage network. Sums are in whole hundredths of a volt, so a minimum is met exactly.

import { generatorsOf, outputOf } from "./generators.js";
import { beside, DIRECTIONS } from "./grid.js";
import { bodyOf, perimeterOf } from "./machines.js";

/** @import { Game, Machine } from "./types.js" */

/**
 * @typedef {object} Supply
 * @property {boolean} on
 * @property {number} volts What it gets, or would get if admitted. For a generator, its bus.
 * @property {Machine} [generator] The one that feeds it, or that came nearest to.
 * @property {Machine} [victim] The older machine that its load would take below its minimum.
 * @typedef {{ generator: Machine, level: number, floor: number, neediest?: Machine }} Bus
 */

/** @param {number} [volts] */
function hundredths(volts = 0) {
  return Math.round(volts * 100);
}

/**
 * A wire serves a machine from beside it or above it.
 * @param {Game} game @param {Machine} machine
 */
export function terminalsOf(game, machine) {
  const cells = [...bodyOf(game, machine), ...perimeterOf(game, machine).map((port) => port.cell)];
  return cells.filter((cell) => game.wires.has(cell));
}

/**
 * The least loss from a generator to the far side of each wire it reaches.
 * @param {Game} game @param {Machine} generator
 */
export function wireLosses(game, generator) {
  /** @type {Map<number, number>} */
  const losses = new Map();
  const queue = terminalsOf(game, generator).map((cell) => ({ cell, before: 0 }));
  for (const { cell, before } of queue) {
    const wire = game.wires.get(cell);
    if (!wire) continue;
    const loss = before + hundredths(game.spec.wires[wire.type].loss);
    if (loss >= (losses.get(cell) ?? Infinity)) continue;
    losses.set(cell, loss);
    for (const side of DIRECTIONS) queue.push({ cell: beside(cell, side), before: loss });
  }
  return losses;
}

/** For each consumer, the loss from each generator wired to it. @param {Game} game */
function findLosses(game) {
  const sources = generatorsOf(game).map((generator) => ({
    generator,
    losses: wireLosses(game, generator),
  }));
  const consumers = game.machines.filter((machine) => game.spec.machines[machine.type].volts);
  return new Map(
    consumers.map((machine) => {
      const terminals = terminalsOf(game, machine);
      /** @type {Map<Machine, number>} */
      const reach = new Map();
      for (const { generator, losses } of sources) {
        const loss = Math.min(...terminals.map((cell) => losses.get(cell) ?? Infinity));
        if (loss < Infinity) reach.set(generator, loss);
      }
      return [machine, reach];
    }),
  );
}

/**
 * Admits loads oldest first, each to the generator that gives it most.
 * @param {Game} game
 * @param {(generator: Machine) => number} [output] Other voltages than those of this moment.
 */
export function admitLoads(game, output = (generator) => outputOf(game, generator)) {
  game.cache.losses ??= findLosses(game);
  /** @type {Map<Machine, Bus>} */
  const buses = new Map();
  for (const generator of generatorsOf(game)) {
    buses.set(generator, { generator, level: hundredths(output(generator)), floor: 0 });
  }
  /** @type {Map<Machine, Supply>} */
  const supply = new Map();
  const admitted = [];
  for (const [machine, reach] of game.cache.losses) {
    const minimum = hundredths(game.spec.machines[machine.type].volts);
    const load = hundredths(game.spec.machines[machine.type].load);
    const offers = [...reach]
      .map(([generator, loss]) => {
        const bus = /** @type {Bus} */ (buses.get(generator));
        return { bus, loss, gets: bus.level - load - loss };
      })
      .sort((a, b) => b.gets - a.gets);
    const taken = offers.find(({ bus, gets }) => gets >= minimum && bus.level - load >= bus.floor);
    if (taken) {
      const { bus, loss } = taken;
      bus.level -= load;
      if (minimum + loss > bus.floor)
        Object.assign(bus, { floor: minimum + loss, neediest: machine });
      admitted.push({ machine, bus, loss });
    } else {
      const { bus, gets = 0 } = offers[0] ?? {};
      const victim = gets >= minimum ? bus?.neediest : undefined;
      supply.set(machine, {
        on: false,
        volts: Math.max(0, gets) / 100,
        generator: bus?.generator,
        victim,
      });
    }
  }
  for (const { machine, bus, loss } of admitted) {
    supply.set(machine, { on: true, volts: (bus.level - loss) / 100, generator: bus.generator });
  }
  for (const { generator, level } of buses.values())
    supply.set(generator, { on: true, volts: level / 100 });
  return supply;
}

/**
 * Fixes the voltages for one tick, so fuel counts from the tick after it arrives.
 * @param {Game} game
 */
export function refreshSupply(game) {
  if (game.cache.outputsChanged || !game.cache.supply) game.cache.supply = admitLoads(game);
  game.cache.outputsChanged = false;
}

/** @type {Supply} */
const NEEDS_NO_POWER = { on: true, volts: 0 };

/** @param {Game} game @param {Machine} machine */
export function supplyOf(game, machine) {
  game.cache.supply ??= admitLoads(game);
  return game.cache.supply.get(machine) ?? NEEDS_NO_POWER;
}

/** Every generator that wire joins to a machine. @param {Game} game @param {Machine} machine */
export function generatorsReaching(game, machine) {
  game.cache.losses ??= findLosses(game);
  return [...(game.cache.losses.get(machine)?.keys() ?? [])];
}

/** @param {Game} game @param {Machine} machine */
export function isRunning(game, machine) {
  return machine.brokeOn === 0 && supplyOf(game, machine).on;
}
