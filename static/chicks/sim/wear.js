// Wear, breakdowns and explosions.

import { removeMachine } from "./machines.js";

/** @import { Game, Machine } from "./types.js" */

/** Counts one item through a machine. @param {Game} game @param {Machine} machine */
export function recordWork(game, machine) {
  machine.used = true;
  machine.today += 1;
  if (!game.spec.machines[machine.type].wears || machine.overhauled) return;
  machine.wear += 1;
  if (machine.wear < game.spec.wear.breakdown) return;
  machine.brokeOn = game.day;
  game.events.push({ type: "broke", machine });
}

/** @param {Game} game @param {Machine} machine */
export function isWorn(game, machine) {
  return machine.wear >= game.spec.wear.warning;
}

/** @param {Machine} machine */
export function mend(machine) {
  machine.wear = 0;
  machine.brokeOn = 0;
}

/** At day's end, whatever was already broken that morning blows up. @param {Game} game */
export function explodeNeglected(game) {
  const doomed = game.machines.filter(({ brokeOn }) => brokeOn > 0 && brokeOn < game.day);
  game.lost = doomed.map((machine) => machine.type);
  for (const machine of doomed) {
    removeMachine(game, machine);
    game.events.push({ type: "exploded", machine });
  }
}
