// What each tool is called, what it costs and what it is for.

import { farmLimit, lotPrice } from "../sim/land.js";
import { machinePrice } from "../sim/machines.js";
import { voltageText } from "../sim/power-status.js";

/** @import { Game, MachineType, Spec } from "../sim/types.js" */
/** @import { Tool } from "./tools.js" */
/** @typedef {{ name: string, label: string, price?: number, help: string }} ToolInfo */

/** @param {Spec} spec @param {MachineType} type */
function fuelHelp(spec, type) {
  const { volts = 0, seconds } = spec.machines[type].fuel ?? {};
  return `Each item adds ${voltageText(volts)} for ${seconds} s, and they stack.`;
}

/** @type {Partial<Record<MachineType, (spec: Spec) => string>>} */
const MACHINE_HELP = {
  farm: ({ farm }) =>
    `Hatches an item every ${farm.seconds} s at its orange arrow. Zunda mochi on a belt beside it speeds it up.`,
  manual: () => "Holds each item until you send it out of one of its two orange exits.",
  auto: ({ machines }) => `Sorts by itself, an item every ${machines.auto.seconds} s.`,
  sausage: ({ meatPerSausage, sales }) =>
    `Makes a ¥${sales.sausage} sausage from ${meatPerSausage} of the Mixer's meat. The Starter Generator is too weak for it.`,
  room: () => "Its worker mends worn machines for free, but crosses conveyors only by Footbridge.",
  biomass: (spec) => `Burns chicks and poop, belted into any side. ${fuelHelp(spec, "biomass")}`,
  coal: (spec) =>
    `Burns coal from an Inbound Truck, belted into any side. ${fuelHelp(spec, "coal")}`,
  inbound: () => "Parks just outside your fence and brings coal and zunda mochi each day.",
};

/** @param {Game} game */
function farmLimitText(game) {
  const limit = farmLimit(game);
  return limit < Infinity ? ` Your land feeds ${limit} farms, and each new lot one more.` : "";
}

/** @param {Game} game @param {MachineType} type @returns {ToolInfo} */
function machineInfo(game, type) {
  const { name, label, volts, load = 0 } = game.spec.machines[type];
  const power = volts
    ? ` Needs ${voltageText(volts)}, and lowers its generator by ${voltageText(load)}.`
    : "";
  const help = `${MACHINE_HELP[type]?.(game.spec)}${power}${type === "farm" ? farmLimitText(game) : ""}`;
  return { name, label, price: machinePrice(game, type), help };
}

/** @param {Game} game @param {Tool} tool @returns {ToolInfo} */
export function toolInfo(game, tool) {
  if (tool in game.spec.machines) return machineInfo(game, /** @type {MachineType} */ (tool));
  const { belts, wires, bridge, land, dynamite } = game.spec;
  /** @type {Record<string, { label: string, name?: string, cost?: number }>} */
  const goods = {
    inspect: { label: "Inspect" },
    look: { label: "Look" },
    sell: { label: "Sell" },
    move: { label: "Move" },
    belt: { ...belts.belt, label: "Conveyor" },
    boost: { ...belts.boost, label: "Boost" },
    wire: { ...wires.wire, label: "Wire" },
    insulated: { ...wires.insulated, label: "Insulated" },
    bridge: { ...bridge, label: "Bridge" },
    lot: { label: "Land", cost: lotPrice(game) },
    blast: { ...dynamite, label: "Dynamite" },
  };
  /** @type {Partial<Record<Tool, string>>} */
  const helps = {
    look: "Tap anything to read about it. No tap reverses a conveyor.",
    sell: "Tap a thing to see its price, or drag along conveyors or wires to sell them. Unused things fetch their full price, and used ones half.",
    move: "Choose its new place. It keeps its level and wear, but its belts and wires stay behind.",
    belt: "Drag from an orange arrow to a blue one. Start on a conveyor to branch, or end on one to merge. They cannot cross.",
    boost: `${belts.boost.speed / belts.belt.speed}× as fast as a Conveyor. Drag it over one to upgrade it.`,
    wire: `Drag from a generator or a live wire to any side of a machine. It crosses anything but a Footbridge, and loses ${voltageText(wires.wire.loss)} a tile.`,
    insulated: `For long runs: it loses only ${voltageText(wires.insulated.loss)} a tile. Drag it over plain wire to upgrade it.`,
    bridge: "Lets a repair worker cross conveyors. Items pass under it.",
    lot: `Choose a ${land.lot} × ${land.lot} lot beside your land. Later lots cost more and have more rocks.${farmLimitText(game)}`,
    blast: `Choose up to ${dynamite.cells} rocks, then blast them with one charge.`,
  };
  const { label, name = label, cost } = goods[tool];
  return { name, label, price: cost, help: helps[tool] ?? "" };
}
