// What a machine is doing, or why it is not, in the player's words.

import { beltAtOutlet, destinationOf, feedingSides, isInletFed, TILE } from "./belts.js";
import { isGenerator } from "./generators.js";
import { handlesKind } from "./intake.js";
import { yenText } from "./ledger.js";
import { inletsOf, machinesOf, outletsOf } from "./machines.js";
import { supplyOf } from "./power.js";
import { steadySupplyOf } from "./power-forecast.js";
import { generatorStatus, powerStatus, voltageText } from "./power-status.js";
import { isScanner } from "./scanners.js";
import { isWorn } from "./wear.js";
import { routesFrom } from "./workers.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Game, Machine, WireType } from "./types.js" */

/** @typedef {"broken" | "power" | "unwired" | "belt" | "reversed" | "jam" | "order" | "worn"} Fault */

/**
 * @typedef {object} Status
 * @property {string} text
 * @property {Fault} [fault] Something for the player to mend.
 * @property {number} [jammed] The cell of the conveyor to clear.
 * @property {Command} [remedy] One command that mends it.
 * @property {WireType} [wire] The wire to mend it with.
 */

/**
 * Between days the fires are out, so the player is shown what the day will bring.
 * @param {Game} game @param {Machine} consumer
 */
export function shownSupplyOf(game, consumer) {
  return (game.phase === "run" ? supplyOf : steadySupplyOf)(game, consumer);
}

/** @param {Game} game @param {Machine} consumer */
export function supplyText(game, consumer) {
  const { volts, victim } = shownSupplyOf(game, consumer);
  return victim
    ? "No load to spare"
    : `${voltageText(volts)}, needs ${game.spec.machines[consumer.type].volts}`;
}

/** @param {Game} game @param {Machine} machine @returns {Status | undefined} */
function breakdownStatus(game, machine) {
  if (!machine.brokeOn) return undefined;
  const when = machine.brokeOn < game.day ? "today" : "tomorrow";
  const price = yenText(game.spec.wear.repairCost);
  return {
    fault: "broken",
    text: `Broken. It explodes ${when} at closing time unless a worker mends it or you pay ${price} between days.`,
  };
}

/**
 * A run that ends at an outlet, or that starts at an inlet which nothing else feeds.
 * @param {Game} game @param {Machine} machine @returns {Status | undefined}
 */
function reversalStatus(game, machine) {
  const inlets = inletsOf(game, machine);
  const starved = inlets.some((port) => isInletFed(game, port)) ? [] : inlets;
  const backward = [
    ...outletsOf(game, machine).filter((port) => isInletFed(game, port)),
    ...starved.filter(({ cell }) => game.belts.has(cell) && feedingSides(game, cell).length === 0),
  ];
  if (backward.length === 0) return undefined;
  const text = "Its conveyor runs the wrong way. Reverse it between days.";
  return { fault: "reversed", text, remedy: { do: "reverse", cell: backward[0].cell } };
}

/** @param {Game} game @param {Machine} machine @returns {Status | undefined} */
function inletStatus(game, machine) {
  const inlets = inletsOf(game, machine);
  const fed = inlets.filter((port) => isInletFed(game, port));
  if (inlets.length > 0 && fed.length === 0) {
    const where = isGenerator(game, machine) ? "of fuel into any side" : "into its blue arrow";
    // These cannot be sold, and a factory may do without them.
    const optional = ["mixer", "shredder", game.cards.scrapyard && "truck"].includes(machine.type);
    const text = `Nothing feeds it. Drag a conveyor ${where}.`;
    return optional ? { text } : { fault: "belt", text };
  }
  for (const { cell } of fed) {
    const item = game.belts.get(cell)?.items[0];
    if (item?.at !== TILE || handlesKind(game, machine, item.kind)) continue;
    const text = `Jammed: it cannot take ${game.spec.items[item.kind].toLowerCase()}. Clear its conveyor between days.`;
    return { fault: "jam", text, jammed: cell, remedy: { do: "clear", cell } };
  }
  return undefined;
}

/** @param {Game} game @param {Machine} machine @returns {Status | undefined} */
function outletStatus(game, machine) {
  const outlets = outletsOf(game, machine);
  if (outlets.some((port) => !beltAtOutlet(game, port))) {
    const which = isScanner(machine) ? "each orange arrow" : "its orange arrow";
    const text = `Items cannot leave. Drag a conveyor away from ${which}.`;
    return machine.type === "mixer" ? undefined : { fault: "belt", text };
  }
  // Farms eat mochi straight off the belt, so its belt need not lead anywhere.
  if (machine.type === "inbound" && machine.order.coal === 0) return undefined;
  if (outlets.every((port) => destinationOf(game, port))) return undefined;
  return { fault: "belt", text: "Its conveyor reaches no machine. Carry it on into a blue arrow." };
}

/** @param {Game} game @param {Machine} machine @returns {Status | undefined} */
function upkeepStatus(game, machine) {
  if (machine.type === "inbound" && machine.order.coal + machine.order.mochi === 0) {
    return { fault: "order", text: "Nothing is on order. Select it and order coal or mochi." };
  }
  const { wears } = game.spec.machines[machine.type];
  const expected = game.phase === "build" && wears && machine.wear > 0 ? machine.today : 0;
  const breaksToday = machine.wear + expected >= game.spec.wear.breakdown;
  if (!isWorn(game, machine) && !breaksToday) return undefined;
  const rooms = machinesOf(game, "room");
  const left = `Worn: it breaks in ${game.spec.wear.breakdown - machine.wear} items.`;
  const near = rooms.filter((room) => routesFrom(game, room).has(machine));
  if (near.some((room) => !powerStatus(game, room)?.fault))
    return { text: `${left} A worker can reach it.` };
  if (near.length > 0)
    return { fault: "worn", text: `${left} The Maintenance Room in reach has no power.` };
  const remedy =
    rooms.length > 0
      ? "No worker can reach it: bridge the conveyors."
      : "Repair it, or build a Maintenance Room.";
  return { fault: "worn", text: `${left} ${remedy}` };
}

/**
 * For the machines that have no tool to describe them.
 * @type {Partial<Record<Machine["type"], string>>}
 */
const READY_NOTES = {
  mixer:
    "Chicks become meat while the conveyor at its orange arrow is empty; a Boost Conveyor empties sooner. Anything else is fined.",
  shredder: "It takes anything, and sometimes pays for the scrap.",
  truck: "It buys sausages and the chicks on its sign. Anything else is fined.",
  starter: "Each machine wired to it lowers the voltage for all.",
};

/** @param {Game} game @param {Machine} machine */
function activityText(game, machine) {
  if (game.phase !== "run") return `Ready. ${READY_NOTES[machine.type] ?? ""}`.trim();
  if (machine.trays.some((tray) => tray.length > 0)) return "Waiting for room on its way out.";
  if (machine.type === "room")
    return machine.worker ? "The worker is out." : "Nothing in reach needs mending.";
  if (machine.type === "inbound") return `${machine.due.length} items left to unload.`;
  if (machine.type === "manual" && machine.held.length > 0)
    return "Waiting for you to send its item.";
  if (game.spec.machines[machine.type].fuel)
    return machine.pulses.length > 0 ? "Burning." : "Out of fuel.";
  const busy = inletsOf(game, machine).length === 0 || machine.timer > 0;
  return busy ? "Working." : "Waiting for items.";
}

/** @param {Game} game @param {Machine} machine @returns {Status} */
export function statusOf(game, machine) {
  const found = [
    breakdownStatus,
    reversalStatus,
    powerStatus,
    inletStatus,
    outletStatus,
    upkeepStatus,
    generatorStatus,
  ].flatMap((check) => check(game, machine) ?? []);
  return found.find((status) => status.fault) ?? found[0] ?? { text: activityText(game, machine) };
}

/** @deprecated Use `voltageText`. */
export const voltsText = voltageText;
