// Commands that run the factory: orders, sorting, starting the day and choosing a card.

import { cardTargets, installCard } from "../sim/cards.js";
import { openNextDay, startDay } from "../sim/day.js";
import { machineById } from "../sim/machines.js";
import { isScanner, sendItem, sendProblem } from "../sim/scanners.js";

/** @import { Planner } from "./commands.js" */

/** @type {Planner<"order">} */
export const planOrder = (game, { id, coal, mochi }) => {
  const truck = machineById(game, id);
  const { perDay } = game.spec.imports;
  if (truck?.type !== "inbound") return "Only an Inbound Truck takes orders.";
  if (![coal, mochi].every((count) => Number.isInteger(count) && count >= 0))
    return "Order a whole number of items, from 0 up.";
  if (coal + mochi > perDay)
    return `A truck carries ${perDay} items a day, and that order is ${coal + mochi}.`;
  return { apply: () => Object.assign(truck.order, { coal, mochi }) };
};

/** @type {Planner<"sort">} */
export const planSort = (game, { id, kind, swapped }) => {
  const scanner = machineById(game, id);
  if (!scanner || !isScanner(scanner)) return "Only a scanner sorts.";
  return { apply: () => Object.assign(scanner, { kind, swapped }) };
};

/**
 * For live-cargo days: scanners that pick females pick males, and the reverse. Without
 * `ids`, every scanner does.
 * @type {Planner<"swapChicks">}
 */
export const planSwapChicks = (game, { ids }) => ({
  apply() {
    for (const scanner of game.machines.filter(isScanner)) {
      if (ids && !ids.includes(scanner.id)) continue;
      if (scanner.kind === "female") scanner.kind = "male";
      else if (scanner.kind === "male") scanner.kind = "female";
    }
  },
});

/** @type {Planner<"start">} */
export const planStart = (game) => ({ apply: () => startDay(game) });

/** @type {Planner<"send">} */
export const planSend = (game, { id, exit }) => {
  const scanner = machineById(game, id);
  if (scanner?.type !== "manual") return "Only a Manual Scanner takes your word.";
  return sendProblem(scanner, exit) || { apply: () => sendItem(game, scanner, exit) };
};

/** @type {Planner<"card">} */
export const planCard = (game, { card, id }) => {
  if (!game.offer.includes(card)) return "That card is not on offer.";
  const target = cardTargets(game, card).find((machine) => machine.id === id);
  if (game.spec.cards[card].targets && !target) return "Choose a machine for that card.";
  return {
    apply() {
      openNextDay(game);
      installCard(game, card, target);
    },
  };
};
