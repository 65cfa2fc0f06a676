// Repair workers: where they can walk, and their trips out and back.

import { TILE } from "./belts.js";
import { cardFactor } from "./cards.js";
import { beside, DIRECTIONS } from "./grid.js";
import { isOwned } from "./land.js";
import { machineAt, machineById, machinesOf, perimeterOf } from "./machines.js";
import { bridgeCells } from "./placement.js";
import { isRunning } from "./power.js";
import { isWorn, mend, recordWork } from "./wear.js";

/** @import { Game, Machine } from "./types.js" */

/**
 * The shortest walk from a room to a work cell of each machine that wears.
 * @param {Game} game @param {Machine} room
 */
function findRoutes(game, room) {
  const bridged = new Set(game.bridges.flatMap((bridge) => bridgeCells(game, bridge)));
  /** @param {number} cell */
  const isWalkable = (cell) =>
    isOwned(game, cell) &&
    !game.rocks.has(cell) &&
    !machineAt(game, cell) &&
    (!game.belts.has(cell) || bridged.has(cell));
  const doors = perimeterOf(game, room)
    .map((port) => port.cell)
    .filter(isWalkable);
  /**
   * A Map visits what is added to it, so it is the search's queue too.
   * @type {Map<number, number | undefined>}
   */
  const cameFrom = new Map(doors.map((cell) => [cell, undefined]));
  /** @param {number} end */
  const pathTo = (end) => {
    const path = [end];
    for (let cell = cameFrom.get(end); cell !== undefined; cell = cameFrom.get(cell))
      path.push(cell);
    return path.reverse();
  };
  /** @type {Map<Machine, number[]>} */
  const routes = new Map();
  for (const cell of cameFrom.keys()) {
    for (const next of DIRECTIONS.map((side) => beside(cell, side))) {
      const machine = machineAt(game, next);
      if (machine && game.spec.machines[machine.type].wears && !routes.has(machine))
        routes.set(machine, pathTo(cell));
      if (!cameFrom.has(next) && isWalkable(next)) cameFrom.set(next, cell);
    }
  }
  return routes;
}

/** Nearest first. @param {Game} game @param {Machine} room */
export function routesFrom(game, room) {
  game.cache.routes ??= new Map();
  const routes = game.cache.routes.get(room) ?? findRoutes(game, room);
  game.cache.routes.set(room, routes);
  return routes;
}

/**
 * Sends each idle worker to the nearest job, a broken machine before a worn one.
 * @param {Game} game
 */
export function dispatchWorkers(game) {
  if (!game.machines.some(({ type, worker }) => type === "room" && !worker)) return;
  const worn = game.machines.filter((machine) => isWorn(game, machine));
  if (worn.length === 0) return;
  const jobs = new Set(worn);
  const rooms = machinesOf(game, "room");
  const claimed = new Set(rooms.map(({ worker }) => worker?.target));
  for (const job of jobs) if (claimed.has(job.id)) jobs.delete(job);
  for (const room of rooms) {
    if (jobs.size === 0 || room.worker || !isRunning(game, room)) continue;
    const reachable = [...routesFrom(game, room)].filter(([machine]) => jobs.has(machine));
    const [job, path] = reachable.find(([machine]) => machine.brokeOn) ?? reachable[0] ?? [];
    if (!job) continue;
    jobs.delete(job);
    room.worker = { target: job.id, path, walked: 0, repaired: 0 };
  }
}

/**
 * Moves a room's worker: out, through the repair, and home.
 * @param {Game} game @param {Machine} room
 */
export function tickRoom(game, room) {
  const { day, wear } = game.spec;
  const { worker } = room;
  if (!worker) return;
  const stride = Math.round(
    (wear.walkSpeed * cardFactor(game, "boots") * TILE * day.tickMs) / 1000,
  );
  const length = (worker.path.length - 1) * TILE;
  const target = machineById(game, worker.target);
  if (!target) {
    worker.walked = Math.max(0, worker.walked - stride);
    if (worker.walked === 0) room.worker = null;
  } else if (worker.walked < length) {
    worker.walked = Math.min(length, worker.walked + stride);
  } else {
    worker.repaired += day.tickMs;
    if (worker.repaired < wear.repairSeconds * 1000) return;
    mend(target);
    recordWork(game, room);
    worker.target = 0;
    game.events.push({ type: "mended", machine: target });
  }
}
