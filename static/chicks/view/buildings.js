// Machines, with their ports, moving parts and warning signs; and the workers who mend them.

import { TILE } from "../sim/belts.js";
import { cellAt, cellX, cellY, EAST, NORTH, opposite, SOUTH, WEST } from "../sim/grid.js";
import {
  fixedPortsOf,
  frontOf,
  inletsOf,
  machineAt,
  mixerChuteSides,
  nameOf,
  outletsOf,
  sizeOf,
} from "../sim/machines.js";
import { isRunning } from "../sim/power.js";
import { wantedChick } from "../sim/shipping.js";
import { isWorn } from "../sim/wear.js";
import { INK, machineArt } from "./art.js";
import { middleOf, toward } from "./brush.js";

/** @import { Port, Site } from "../sim/machines.js" */
/** @import { Fault } from "../sim/status.js" */
/** @import { Game, Machine, MachineType, Worker } from "../sim/types.js" */
/** @import { Brush, Point } from "./brush.js" */

const INLET_COLOUR = "#4db5ff";
const OUTLET_COLOUR = "#ff9a2b";
/** @type {Record<Fault, string>} */
const FAULT_SIGNS = {
  broken: "flame",
  power: "bolt",
  unwired: "bolt",
  belt: "belt",
  reversed: "reverse",
  jam: "belt",
  order: "coal",
  worn: "wrench",
};

/** @param {Game} game @param {Site} site @returns {Point} */
export function centreOf(game, site) {
  const [width, height] = sizeOf(game, site);
  return { x: cellX(site.cell) + width / 2, y: cellY(site.cell) + height / 2 };
}

/**
 * The chute between a receiver cell and a side of the Mixer's body.
 * @param {Point} centre @param {Port} port @param {number} mouth
 */
function chuteTo(centre, port, mouth) {
  const receiver = middleOf(port.cell);
  const lip = toward(centre, mouth, 1.08);
  const bend = mouth % 2 ? { x: receiver.x, y: lip.y } : { x: lip.x, y: receiver.y };
  const start = toward(receiver, port.outward, -0.55);
  return [start, bend, lip, centre];
}

/** @param {Brush} brush @param {Game} game @param {Site} mixer */
function paintChutes(brush, game, mixer) {
  const { inlet, outlet } = mixerChuteSides(mixer);
  const centre = centreOf(game, mixer);
  brush.pen.beginPath();
  brush.pen.roundRect(centre.x - 1.44, centre.y - 1.44, 2.88, 2.88, 0.25);
  brush.fillAndOutline("#d5d0e2");
  const chutes = [
    chuteTo(centre, inletsOf(game, mixer)[0], inlet),
    chuteTo(centre, outletsOf(game, mixer)[0], outlet),
  ];
  brush.stroke(chutes, INK, 0.44);
  brush.stroke([chutes[0]], "#a9dbff", 0.34);
  brush.stroke([chutes[1]], "#ffcb94", 0.34);
}

/** @param {Brush} brush @param {Game} game @param {Site} site */
function paintPorts(brush, game, site) {
  const { hopper, edge } = game.spec.machines[site.type];
  for (const { cell, outward } of hopper && !edge ? [] : inletsOf(game, site)) {
    brush.triangle(toward(middleOf(cell), outward, -0.5), opposite(outward), INLET_COLOUR);
  }
  for (const { cell, outward } of outletsOf(game, site)) {
    brush.triangle(toward(middleOf(cell), outward, -0.5), outward, OUTLET_COLOUR);
  }
}

/**
 * The quarter turns of a machine's picture. Square ones stay upright.
 * @param {Game} game @param {Site} site
 */
function pictureTurn(game, site) {
  const [width, height] = sizeOf(game, site);
  return width === height ? 0 : site.turn % 2;
}

/**
 * What a machine and its ghost have in common.
 * @param {Brush} brush @param {Game} game @param {Site} site
 */
export function paintSite(brush, game, site) {
  if (site.type === "mixer") paintChutes(brush, game, site);
  const size = site.type === "mixer" ? 0.85 : 1;
  brush.stamp(machineArt(site.type), centreOf(game, site), size, pictureTurn(game, site));
  paintPorts(brush, game, site);
}

/**
 * @typedef {object} Pose
 * @property {Brush} brush
 * @property {Game} game
 * @property {Machine} machine
 * @property {Point} centre
 * @property {number} seconds Of the day, or 0 while the machine stands still.
 */

/** @param {Pose} pose */
function paintScannerParts({ brush, game, machine, centre }) {
  const [held] = machine.held;
  if (held) brush.stamp(held.kind, { x: centre.x, y: centre.y - 0.12 }, 0.85);
  const [{ cell, outward }] = outletsOf(game, machine);
  const sign = toward(middleOf(cell), outward, -0.92);
  brush.disc(sign, 0.3, "#fffaf0");
  brush.stamp(machine.kind, sign, 0.48);
}

/** @param {Pose} pose */
function paintFire({ brush, machine, centre, seconds }) {
  if (machine.pulses.length > 0) brush.stamp("flame", centre, 0.95, 0.12 * Math.sin(seconds * 14));
}

/** @type {Partial<Record<MachineType, (pose: Pose) => void>>} */
const MOVING_PARTS = {
  manual: paintScannerParts,
  auto: paintScannerParts,
  biomass: paintFire,
  coal: paintFire,
  mixer: ({ brush, centre, seconds }) =>
    brush.stamp("whisk", { x: centre.x, y: centre.y - 0.04 }, 0.85, seconds * 3),
  shredder({ brush, game, machine, centre, seconds }) {
    const along = pictureTurn(game, machine);
    for (const way of [-1, 1]) {
      const axle = toward(toward(centre, along, way * 0.48), along + 1, -0.1);
      brush.stamp("cog", axle, 1.05, way * seconds * 2);
    }
  },
  truck: ({ brush, game, machine, centre }) =>
    brush.stamp(wantedChick(game), toward(centre, pictureTurn(game, machine), -0.42), 0.85),
  farm({ brush, machine, centre }) {
    if (machine.boost > 0) brush.stamp("mochi", { x: centre.x, y: centre.y - 0.2 }, 0.8);
    const stars = Array.from({ length: machine.level - 1 }, (_, index) =>
      toward({ x: centre.x, y: centre.y + 0.25 }, EAST, 0.36 * (index + 1 - machine.level / 2)),
    );
    brush.stampAll("star", stars, 0.42);
  },
};

/** @param {Brush} brush @param {Game} game @param {Machine} machine @param {number} seconds */
export function paintMachine(brush, game, machine, seconds) {
  const centre = centreOf(game, machine);
  brush.pen.globalAlpha = machine.brokeOn ? 0.55 : 1;
  paintSite(brush, game, machine);
  const turning = isRunning(game, machine) ? seconds : 0;
  MOVING_PARTS[machine.type]?.({ brush, game, machine, centre, seconds: turning });
  brush.pen.globalAlpha = 1;
}

/**
 * On the first side of a machine that has no port to hide, and inside it if a neighbour is there.
 * @param {Game} game @param {Machine} machine
 */
export function nameLabel(game, machine) {
  const { edge } = game.spec.machines[machine.type];
  const taken = (edge ? frontOf(game, machine) : fixedPortsOf(game, machine)).map(
    (port) => port.outward,
  );
  const side = [SOUTH, NORTH, EAST, WEST].find((way) => !taken.includes(way)) ?? SOUTH;
  const reach = sizeOf(game, machine)[side % 2] / 2;
  const centre = centreOf(game, machine);
  const { x, y } = toward(centre, side, reach + 0.5);
  const isCrowded = machineAt(game, cellAt(Math.floor(x), Math.floor(y)));
  const gap = isCrowded ? -0.4 : side % 2 ? 0.12 : 0.6;
  return { text: nameOf(game, machine, "label"), at: toward(centre, side, reach + gap) };
}

/**
 * Its wear, or what is wrong with it.
 * @param {Brush} brush @param {Game} game @param {Machine} machine @param {Fault} [fault]
 */
export function paintWarning(brush, game, machine, fault) {
  const centre = centreOf(game, machine);
  const [width, height] = sizeOf(game, machine);
  const sign = fault ? FAULT_SIGNS[fault] : isWorn(game, machine) && "wrench";
  if (!sign) return;
  const corner = { x: centre.x + width / 2 - 0.2, y: centre.y - height / 2 + 0.2 };
  brush.disc(corner, 0.46, sign === "wrench" ? "#d98a00" : "#d8261c");
  brush.stamp(sign, corner, 0.66);
}

/** @param {Brush} brush @param {Worker} worker @param {number} seconds */
export function paintWorker(brush, { path, walked, repaired, target }, seconds) {
  const step = Math.floor(walked / TILE);
  const [from, to] = [path[step], path[step + 1] ?? path[step]].map(middleOf);
  const part = walked / TILE - step;
  const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  const swing = Math.sin(seconds * 12);
  brush.stamp("worker", point, 0.95, 0.08 * swing);
  if (target && repaired > 0) brush.stamp("wrench", toward(point, EAST, 0.38), 0.55, 0.4 * swing);
}
