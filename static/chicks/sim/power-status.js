// Why a machine lacks power and what would help, and what a fuelled generator needs.

import { isGenerator } from "./generators.js";
import { cellX, cellY } from "./grid.js";
import { machinesOf, nameOf, perimeterOf } from "./machines.js";
import { generatorsReaching, supplyOf, terminalsOf } from "./power.js";
import {
  burnersFedBy,
  consumersOf,
  fuelNeeded,
  fuelPerDay,
  sparePowerFor,
  steadySupplyOf,
} from "./power-forecast.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Supply } from "./power.js" */
/** @import { Status } from "./status.js" */
/** @import { Game, Machine } from "./types.js" */

/** Each day starts with the fires out. Until this has passed, waiting for fuel is no fault. */
const WARM_UP_MS = 10_000;

/** @param {number} volts */
export function voltageText(volts) {
  return `${Number(volts.toFixed(2))}\u00a0V`;
}

/**
 * The length of the shortest wire between two machines.
 * @param {Game} game @param {Machine} one @param {Machine} other
 */
function tilesBetween(game, one, other) {
  const ends = perimeterOf(game, other).map(({ cell }) => cell);
  const steps = perimeterOf(game, one).flatMap(({ cell }) =>
    ends.map((end) => Math.abs(cellX(end) - cellX(cell)) + Math.abs(cellY(end) - cellY(cell))),
  );
  return Math.min(...steps) + 1;
}

/** @param {Game} game @param {Machine} machine @returns {Status} */
function unwiredStatus(game, machine) {
  const { wire, insulated } = game.spec.wires;
  const fault = "power";
  if (terminalsOf(game, machine).length > 0) {
    const text =
      "Its wire reaches no generator. Machines do not pass power on, so join wire to wire.";
    return { fault, text, wire: "wire" };
  }
  const spare = sparePowerFor(game, machine.type);
  const tiles = spare ? tilesBetween(game, spare.generator, machine) : 0;
  if (!spare || tiles * insulated.loss > spare.slack) {
    const text =
      "No power, and no generator has enough to spare. Wire it to a Coal or Biomass Generator with more fuel.";
    return { fault, text, wire: "insulated" };
  }
  const from = `to it from the ${nameOf(game, spare.generator)}`;
  if (tiles * wire.loss <= spare.slack)
    return { fault, text: `No power. Drag a ${wire.name} ${from}.`, wire: "wire" };
  const text = `No power. Drag an ${insulated.name} ${from}: plain wire would lose too much.`;
  return { fault, text, wire: "insulated" };
}

/**
 * The order that gives a Coal Generator all that it needs, if one truck has room for it.
 * @param {Game} game @param {Machine} burner @returns {Command | undefined}
 */
function coalOrderFor(game, burner) {
  const lacking = fuelNeeded(game, burner) - fuelPerDay(game, burner);
  for (const truck of machinesOf(game, "inbound")) {
    const burners = burnersFedBy(game, truck);
    const { coal, mochi } = truck.order;
    const wanted = coal + lacking * burners.length;
    if (lacking > 0 && burners.includes(burner) && wanted + mochi <= game.spec.imports.perDay)
      return { do: "order", id: truck.id, coal: wanted, mochi };
  }
  return undefined;
}

/** @param {Game} game @param {Machine} burner */
function moreFuelText(game, burner) {
  const [needs, gets] = [fuelNeeded(game, burner), fuelPerDay(game, burner)];
  const name = nameOf(game, burner);
  if (needs <= gets || needs === Infinity) return `Get more fuel to the ${name}`;
  const unit = burner.type === "coal" ? "coal" : "items";
  return `The ${name} gets ${gets} ${unit} a day: give it ${needs}`;
}

/**
 * @param {Game} game @param {Machine} machine @param {Supply & { generator: Machine }} supply
 * @param {Machine} [burner] @returns {Status}
 */
function weakSupplyStatus(game, machine, { volts, generator, victim }, burner) {
  /** @param {Machine} consumer */
  const least = (consumer) => game.spec.machines[consumer.type].volts ?? 0;
  const why = victim
    ? `Its load would take the ${nameOf(game, victim)} below ${voltageText(least(victim))}.`
    : `It needs ${voltageText(least(machine))}, but the ${nameOf(game, generator)} ${generator === burner ? "can fall to" : "can give it only"} ${voltageText(volts)}.`;
  const wireWouldHelp = !victim && sparePowerFor(game, machine.type)?.generator === generator;
  const cure = burner
    ? moreFuelText(game, burner)
    : "Wire it to a fuelled Coal or Biomass Generator";
  return {
    fault: "power",
    text: `${why} ${cure}${wireWouldHelp ? ", or use shorter or insulated wire" : ""}.`,
    remedy: burner?.type === "coal" ? coalOrderFor(game, burner) : undefined,
    wire: wireWouldHelp || !burner ? "insulated" : undefined,
  };
}

/** @param {Game} game @param {Machine} machine @returns {Status | undefined} */
export function powerStatus(game, machine) {
  const now = supplyOf(game, machine);
  const burners = generatorsReaching(game, machine).filter(({ type }) => type !== "starter");
  const burner = burners.find(({ type }) => type === "coal") ?? burners.at(0);
  const steady = burner ? steadySupplyOf(game, machine) : now;
  // Too little coal runs a machine in fits, which is one fault and not a flickering one.
  if (now.on && (steady.on || burner?.type !== "coal")) return undefined;
  const coalComes = machinesOf(game, "inbound").some((truck) => supplyOf(game, truck).on);
  if (machine.type === "inbound" && burner?.type === "coal" && !coalComes) {
    const text =
      "It needs power before any coal can burn. Wire it to the Starter Generator, with insulated wire if that is far.";
    return { fault: "power", text, wire: "insulated" };
  }
  const running = game.phase === "run";
  const untried = burner?.type === "biomass" && (running || !burner.used);
  const warming = !running || game.tick * game.spec.day.tickMs < WARM_UP_MS;
  if (burner && warming && (steady.on || untried))
    return { text: `It will run when the ${nameOf(game, burner)} burns enough fuel.` };
  const supply = steady.on ? now : steady;
  const { generator } = supply;
  return generator
    ? weakSupplyStatus(game, machine, { ...supply, generator }, burner)
    : unwiredStatus(game, machine);
}

/**
 * A Biomass Generator may be built only to burn things, so there it is no fault.
 * @param {Game} game @param {Machine} machine @returns {Status | undefined}
 */
export function generatorStatus(game, machine) {
  if (!isGenerator(game, machine) || consumersOf(game, machine).length > 0) return undefined;
  const text = "It powers nothing: no wire joins it to a machine.";
  return machine.type === "biomass"
    ? { text: `${text} It still burns what it is fed.`, wire: "wire" }
    : { fault: "unwired", text, wire: "wire" };
}
