// The one thing most worth telling the player now.

import { quote } from "../commands/commands.js";
import { rentOn } from "../sim/day.js";
import { yenText } from "../sim/ledger.js";
import { machinesOf, nameOf } from "../sim/machines.js";
import { isScanner, rightExit } from "../sim/scanners.js";
import { wantedChick } from "../sim/shipping.js";
import { destinationOf, statusOf } from "../sim/status.js";
import { offer } from "./details.js";

/** @import { Fault } from "../sim/status.js" */
/** @import { Game, Machine } from "../sim/types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Action } from "./details.js" */
/** @typedef {{ text: string, bad?: boolean, action?: Action, about?: Machine }} Advice */
/** @typedef {(desk: Desk) => Advice | undefined | false} Adviser */

/** @type {Record<Fault, string>} */
const FAULT_PHRASES = {
  broken: "is broken, and will explode if it is left.",
  jam: "is jammed.",
  power: "lacks power.",
  belt: "is not joined up to a conveyor.",
  order: "has nothing on order.",
  worn: "is worn and will soon break.",
};

/** @param {Game} game */
export function cargoNews(game) {
  const [today, tomorrow] = [game.day, game.day + 1].map((day) => wantedChick(game, day));
  if (today === tomorrow) return "";
  return tomorrow === "male"
    ? "Tomorrow is a live-cargo day: the Truck will want males instead of females."
    : "Today the Truck wants males. Tomorrow it wants females again.";
}

/** @type {Adviser} */
const aboutDraft = ({ game, draft, stroke, tool }) => {
  if (!draft)
    return tool !== "inspect" && { text: "Two fingers, or the right mouse button, move the view." };
  const { cost, refusal } = quote(game, draft);
  if (refusal) return { text: refusal, bad: true };
  if (cost < 0) return { text: `That sells for ${yenText(-cost)}.` };
  const free = stroke.length > 0 || draft.do === "move";
  return cost > 0
    ? { text: `That will cost ${yenText(cost)}.` }
    : free && { text: "That is free." };
};

/** @param {...Fault} faults @returns {Adviser} */
const aboutFaults =
  (...faults) =>
  (desk) => {
    const { game } = desk;
    for (const machine of game.machines) {
      const { fault } = statusOf(game, machine);
      if (!fault || !faults.includes(fault)) continue;
      const mendable = fault === "broken" || fault === "worn";
      const [action] = mendable ? offer(desk, "Repair", { do: "repair", id: machine.id }) : [];
      return {
        text: `${nameOf(game, machine)} ${FAULT_PHRASES[fault]}`,
        bad: true,
        action,
        about: machine,
      };
    }
    return undefined;
  };

/** @type {Adviser} */
const aboutCargo = (desk) => {
  const { game } = desk;
  const wanted = wantedChick(game);
  const unwanted = wanted === "male" ? "female" : "male";
  const shippers = game.machines.filter(
    (machine) => isScanner(machine) && destinationOf(game, machine, 0)?.type === "truck",
  );
  const wrong = shippers.find(({ kind }) => kind === unwanted);
  if (!wrong) return undefined;
  const text = `The Truck wants ${wanted}s today, but ${nameOf(game, wrong)} picks ${unwanted}s for it.`;
  // Swapping every scanner is the cure only if none is right already.
  if (shippers.some(({ kind }) => kind === wanted)) return { text, bad: true, about: wrong };
  return { text, bad: true, action: offer(desk, "Swap scanners", { do: "swapChicks" })[0] };
};

/** @type {Adviser} */
const aboutTomorrow = ({ game }) =>
  wantedChick(game, game.day + 1) === "male" && { text: cargoNews(game) };

/** @type {Adviser} */
const aboutFirstSorting = ({ game }) => {
  const scanners = machinesOf(game, "manual");
  if (game.day > 1 || scanners.length === 0) return undefined;
  const scanner = scanners.find(({ held }) => held.length > 0);
  if (!scanner)
    return {
      text: "Females (yellow, with a bow) go to the Truck, males (blue) to the Mixer and poop to the Shredder.",
    };
  const goal = destinationOf(game, scanner, rightExit(scanner));
  const item = game.spec.items[scanner.held[0].kind];
  return {
    text: `${item} in ${nameOf(game, scanner)}. Press the green button${goal ? ` to send it to ${nameOf(game, goal)}` : ""}.`,
  };
};

/** @type {Adviser} */
const aboutGrowing = ({ game }) => {
  const farms = machinesOf(game, "farm");
  const [manual] = machinesOf(game, "manual");
  if (game.day === 1)
    return {
      text: "Your factory is built and ready. Press NEXT DAY, then sort the chicks as they come.",
    };
  if (farms.length === 0) return { text: "With no Egg Farm there is nothing to sell. Build one." };
  if (farms.length === 1 && farms[0].level === 1)
    return {
      text: "Rent rises every day, so you need more chicks. Upgrade the Egg Farm.",
      about: farms[0],
    };
  if (manual)
    return {
      text: `Tired of sorting? Make ${nameOf(game, manual)} an Auto Scanner.`,
      about: manual,
    };
  if (farms.length === 1)
    return {
      text: "One Auto Scanner can only sort so much. Build a second Egg Farm with a scanner of its own.",
    };
  if (machinesOf(game, "sausage").length === 0)
    return {
      text: "Sausages pay more than the Mixer does. You need a Sausage Machine, a Coal Generator and an Inbound Truck.",
    };
  return undefined;
};

/** @param {Desk} desk @returns {Advice} */
function aboutRent({ game }) {
  const later = game.day + 5;
  return {
    text: `Rent will be ${yenText(rentOn(game, later))} on day ${later}. Tap anything to see how it is doing.`,
  };
}

/** @type {Adviser} */
const aboutPause = ({ session }) => session.paused && { text: "Paused. Press Resume to go on." };

/** Most urgent first. @type {Partial<Record<Game["phase"], Adviser[]>>} */
const ADVISERS = {
  build: [
    aboutDraft,
    aboutFaults("broken"),
    aboutCargo,
    aboutFaults("jam", "power", "belt", "order"),
    aboutFaults("worn"),
    aboutTomorrow,
    aboutGrowing,
  ],
  run: [aboutPause, aboutCargo, aboutFaults("broken", "jam"), aboutFirstSorting, aboutTomorrow],
};

/** @param {Desk} desk @returns {Advice} */
export function adviceFor(desk) {
  const advisers = ADVISERS[desk.game.phase];
  if (desk.message || !advisers) return desk.message ?? { text: "The day is over." };
  for (const adviser of advisers) {
    const advice = adviser(desk);
    if (advice) return advice;
  }
  return aboutRent(desk);
}
