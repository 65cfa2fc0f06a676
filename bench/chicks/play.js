// What scripted players share. They read the game as a player can, and change it only by commands.

import { perform, quote } from "../../static/chicks/commands/commands.js";
import { loadGame, saveText } from "../../static/chicks/save/save.js";
import { cardTargets } from "../../static/chicks/sim/cards.js";
import { tickDay } from "../../static/chicks/sim/day.js";
import { machinesOf } from "../../static/chicks/sim/machines.js";
import { correctExit } from "../../static/chicks/sim/scanners.js";
import { wantedChick } from "../../static/chicks/sim/shipping.js";

/** @import { Command } from "../../static/chicks/commands/commands.js" */
/** @import { CardId, Game } from "../../static/chicks/sim/types.js" */
/** @import { ProjectStep } from "./projects.js" */

/** @param {Game} game @param {Command} command */
export function performOrThrow(game, command) {
  const refusal = perform(game, command);
  if (refusal) throw new Error(`Day ${game.day}, ${JSON.stringify(command)}: ${refusal}`);
}

/** Blasts any rocks that are in the way. @param {Game} game @param {ProjectStep[]} steps */
export function performSteps(game, steps) {
  for (const step of steps) {
    const command = step(game);
    // Projects share wires.
    if (!command || (command.do === "wires" && command.path.every((cell) => game.wires.has(cell))))
      continue;
    while (!quote(game, command).plan && game.rocks.size > 0) {
      const cells = [...game.rocks].slice(-game.spec.dynamite.cells);
      performOrThrow(game, { do: "blast", cells });
    }
    performOrThrow(game, command);
  }
}

/**
 * Priced on a copy, as a player does by building and undoing.
 * @param {Game} game @param {ProjectStep[]} steps
 */
export function priceOf(game, steps) {
  const plenty = 1e6;
  const copy = Object.assign(loadGame(game.spec, saveText(game)), { cash: plenty });
  performSteps(copy, steps);
  return plenty - copy.cash;
}

/** Has the scanners pick what the Truck wants today. @param {Game} game */
export function setScanners(game) {
  if (machinesOf(game, "manual", "auto")[0]?.kind !== wantedChick(game)) {
    performOrThrow(game, { do: "swapChicks" });
  }
  for (const { id, swapped } of machinesOf(game, "auto")) {
    performOrThrow(game, { do: "sort", id, kind: wantedChick(game), swapped });
  }
}

/** @param {Game} game */
export function sortByHand(game) {
  for (const scanner of machinesOf(game, "manual")) {
    perform(game, { do: "send", id: scanner.id, exit: correctExit(scanner) });
  }
}

/**
 * Takes the first card on offer of those that it likes, for the busiest machine that it fits.
 * @param {Game} game @param {CardId[]} liked
 */
export function takeCard(game, liked, otherwise = game.offer[0]) {
  const card = liked.find((id) => game.offer.includes(id)) ?? otherwise;
  const [busiest] = cardTargets(game, card).sort((a, b) => b.today - a.today);
  performOrThrow(game, { do: "card", card, id: busiest?.id });
}

/**
 * Plays until a day is settled, or to bankruptcy.
 * @param {Game} game
 * @param {number} lastDay
 * @param {{ morning: () => unknown, tick: () => unknown, evening: () => unknown }} player
 */
export function playDays(game, lastDay, { morning, tick, evening }) {
  for (;;) {
    morning();
    performOrThrow(game, { do: "start" });
    while (game.phase === "run") {
      tickDay(game);
      tick();
    }
    if (game.phase === "bankrupt" || game.day === lastDay) return game;
    evening();
  }
}
