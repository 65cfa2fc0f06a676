// Scanners hold one item and send it to one of two exits: on the player's command, or by themselves.

import { destinationOf } from "./belts.js";
import { cardFactor } from "./cards.js";
import { outletsOf } from "./machines.js";
import { isRunning } from "./power.js";
import { recordWork } from "./wear.js";

/** @import { Game, Machine } from "./types.js" */

/** @param {Machine} machine */
export function isScanner(machine) {
  return machine.type === "manual" || machine.type === "auto";
}

/** @param {Game} game @param {Machine} scanner */
export function cooldownSeconds(game, scanner) {
  const { seconds = 0 } = game.spec.machines[scanner.type];
  if (scanner.type === "manual") return seconds;
  return seconds * cardFactor(game, "tuneAll") * cardFactor(game, "tuneOne", scanner.level - 1);
}

/** The exit that the held item should take. @param {Machine} scanner */
export function correctExit(scanner) {
  return scanner.held[0]?.kind === scanner.kind ? 0 : 1;
}

/**
 * The machine that one of its exits leads to.
 * @param {Game} game @param {Machine} scanner @param {number} exit
 */
export function machineAtExit(game, scanner, exit) {
  return destinationOf(game, outletsOf(game, scanner)[exit]);
}

/**
 * Why a scanner cannot send to an exit now, or "".
 * @param {Machine} scanner @param {number} exit
 */
export function sendProblem(scanner, exit) {
  if (scanner.brokeOn) return "This scanner is broken.";
  if (scanner.held.length === 0) return "Nothing is in this scanner yet.";
  if (scanner.timer > 0) return "The scanner needs a moment.";
  return scanner.trays[exit].length > 0 ? "That exit is blocked." : "";
}

/** @param {Game} game @param {Machine} scanner @param {number} exit */
export function sendItem(game, scanner, exit) {
  scanner.trays[exit].push(...scanner.held.splice(0));
  // The timer may be just under zero. Keeping that lets a 5% tuning count on a 50 ms tick.
  scanner.timer += Math.round(cooldownSeconds(game, scanner) * 1000);
  recordWork(game, scanner);
}

/** @param {Game} game @param {Machine} scanner */
export function tickScanner(game, scanner) {
  if (!isRunning(game, scanner)) return;
  if (scanner.timer > 0) scanner.timer -= game.spec.day.tickMs;
  if (scanner.type !== "auto") return;
  const exit = correctExit(scanner);
  if (!sendProblem(scanner, exit)) sendItem(game, scanner, exit);
}

/** @deprecated Use `machineAtExit`. */
export const goalOf = machineAtExit;

/** @deprecated Use `correctExit`. */
export const rightExit = correctExit;
