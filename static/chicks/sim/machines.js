// What every machine has: a body, ports, a name and a price.

import { beside, DIRECTIONS, EAST, NORTH, rectangle, SOUTH, shifted, WEST } from "./grid.js";

/** @import { Game, Machine, MachineType } from "./types.js" */

/**
 * @typedef {{ type: MachineType, cell: number, turn: number, swapped?: boolean }} Site
 * @typedef {{ cell: number, outward: number }} Port The cell where a belt meets the body.
 */

/** @param {Game} game @param {Site} site @param {number} paid @returns {Machine} */
export function addMachine(game, { type, cell, turn }, paid) {
  /** @type {Machine} */
  const machine = {
    id: game.nextId++,
    type,
    cell,
    turn,
    paid,
    used: false,
    today: 0,
    wear: 0,
    brokeOn: 0,
    overhauled: false,
    level: 1,
    timer: 0,
    held: [],
    trays: (game.spec.machines[type].outlets ?? []).map(() => []),
    kind: "female",
    swapped: false,
    boost: 0,
    pulses: [],
    order: { coal: 0, mochi: 0 },
    due: [],
    worker: null,
  };
  game.machines.push(machine);
  game.cache = {};
  return machine;
}

/** The items inside it are lost. @param {Game} game @param {Machine} machine */
export function removeMachine(game, machine) {
  game.tally.gone += machine.held.length + machine.trays.flat().length;
  game.machines = game.machines.filter((other) => other !== machine);
  game.cache = {};
}

/** @param {Game} game @param {...MachineType} types */
export function machinesOf(game, ...types) {
  return game.machines.filter((machine) => types.includes(machine.type));
}

/** @param {Game} game @param {number | undefined} id */
export function machineById(game, id) {
  return game.machines.find((machine) => machine.id === id);
}

/** @param {Game} game @param {number} cell */
export function machineAt(game, cell) {
  game.cache.floor ??= new Map(
    game.machines.flatMap((machine) => bodyOf(game, machine).map((part) => [part, machine])),
  );
  return game.cache.floor.get(cell);
}

/**
 * Numbered, unless it is the only one of its type.
 * @param {Game} game @param {Machine} machine @param {"name" | "label"} [form]
 */
export function nameOf(game, machine, form = "name") {
  const peers = machinesOf(game, machine.type);
  const name = game.spec.machines[machine.type][form];
  return peers.length > 1 ? `${name} ${peers.indexOf(machine) + 1}` : name;
}

/**
 * Each Egg Farm after the first raises the next one's price.
 * @param {Game} game @param {MachineType} type
 */
export function machinePrice(game, type) {
  const bought = type === "farm" ? Math.max(0, machinesOf(game, type).length - 1) : 0;
  return Math.round((game.spec.machines[type].cost ?? 0) * game.spec.farm.priceGrowth ** bought);
}

/** Width and height. @param {Game} game @param {Omit<Site, "cell">} site */
export function sizeOf(game, { type, turn }) {
  const [width, height] = game.spec.machines[type].size;
  return turn % 2 ? [height, width] : [width, height];
}

/** @param {Game} game @param {Site} site */
export function bodyOf(game, site) {
  const [width, height] = sizeOf(game, site);
  return rectangle(site.cell, width, height);
}

/**
 * The cells orthogonally next to the body.
 * @param {Game} game @param {Site} site @returns {Port[]}
 */
export function perimeterOf(game, site) {
  const body = bodyOf(game, site);
  return DIRECTIONS.flatMap((outward) =>
    body.map((part) => ({ cell: beside(part, outward), outward })),
  ).filter((port) => !body.includes(port.cell));
}

/** The side that an edge facility turns to the land. @param {Game} game @param {Site} site */
export function frontOf(game, site) {
  return perimeterOf(game, site).filter((port) => port.outward === (SOUTH + site.turn) % 4);
}

/** @param {Game} game @param {Site} site @param {number[]} offset @returns {Port} */
function turnedPort(game, site, [x, y]) {
  let [width, height] = game.spec.machines[site.type].size;
  for (let turn = 0; turn < site.turn; turn++)
    [x, y, width, height] = [height - 1 - y, x, height, width];
  const outward = [x === width, y === height, x < 0, y < 0].indexOf(true);
  return { cell: shifted(site.cell, x, y), outward };
}

/** @param {Game} game @param {Site} site */
export function inletsOf(game, site) {
  const { hopper, edge, inlets = [] } = game.spec.machines[site.type];
  if (hopper) return edge ? frontOf(game, site) : perimeterOf(game, site);
  return inlets.map((offset) => turnedPort(game, site, offset));
}

/** @param {Game} game @param {Site} site */
export function outletsOf(game, site) {
  const { outlets = [] } = game.spec.machines[site.type];
  const ports = outlets.map((offset) => turnedPort(game, site, offset));
  return site.swapped ? ports.reverse() : ports;
}

/**
 * The ports that must stay clear. A hopper has sides to spare.
 * @param {Game} game @param {Site} site
 */
export function fixedPortsOf(game, site) {
  if (game.spec.machines[site.type].hopper) return [];
  return [...inletsOf(game, site), ...outletsOf(game, site)];
}

/** @param {Site} site */
export function mixerChuteSides({ turn }) {
  return turn % 2 ? { inlet: WEST, outlet: EAST } : { inlet: NORTH, outlet: SOUTH };
}

/** @deprecated Use `mixerChuteSides`. */
export const mixerMouths = mixerChuteSides;
