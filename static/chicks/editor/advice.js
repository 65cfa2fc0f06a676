// The one thing most worth telling the player now.

import { quote } from "../commands/commands.js";
import { rentOn } from "../sim/day.js";
import { yenText } from "../sim/ledger.js";
import { machinesOf, nameOf } from "../sim/machines.js";
import { correctExit, machineAtExit } from "../sim/scanners.js";
import { wantedChick } from "../sim/shipping.js";
import { statusOf } from "../sim/status.js";
import { commandAction, remedyAction } from "./details.js";
import { growthTip, scannersFeedingTruck } from "./growth.js";
import { isDragTool, isPlacingTool } from "./tools.js";

/** @import { Fault } from "../sim/status.js" */
/** @import { Game, Machine } from "../sim/types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Action } from "./details.js" */
/** @typedef {{ text: string, bad?: boolean, action?: Action, about?: Machine }} Advice */
/** @typedef {(editor: Editor) => Advice | undefined | false} Adviser */

/** @type {Record<Fault, string>} */
const FAULT_PHRASES = {
  broken: "is broken, and will explode if it is left.",
  jam: "is jammed.",
  power: "lacks power.",
  unwired: "is wired to no machine.",
  reversed: "has a conveyor that runs the wrong way.",
  belt: "is missing a length of conveyor.",
  order: "has nothing on order.",
  worn: "is worn and will soon break.",
};

/** @param {Game} game */
export function cargoChangeText(game) {
  const [today, tomorrow] = [game.day, game.day + 1].map((day) => wantedChick(game, day));
  if (today === tomorrow) return "";
  return tomorrow === "male"
    ? "Tomorrow is a live-cargo day: the Truck will want males instead of females."
    : "Tomorrow the Truck wants females again.";
}

/** @type {Adviser} */
const aboutDraft = ({ game, draft, hovering, tool }) => {
  if (!draft) return undefined;
  const { cost, refusal } = quote(game, draft);
  const how = isPlacingTool(tool) && !hovering ? " Tap the floor to choose another place." : "";
  if (refusal) return { text: `${refusal}${how}`, bad: true };
  if (cost < 0) return { text: `That sells for ${yenText(-cost)}.` };
  return { text: `${cost > 0 ? `That will cost ${yenText(cost)}.` : "That is free."}${how}` };
};

/** @type {Adviser} */
const aboutDragging = ({ tool }) =>
  isDragTool(tool) && {
    text: "Drag on the floor. Two fingers, or the right mouse button, move the view.",
  };

/** @param {...Fault} faults @returns {Adviser} */
const aboutFaults =
  (...faults) =>
  (editor) => {
    const { game } = editor;
    for (const machine of game.machines) {
      const { fault, remedy } = statusOf(game, machine);
      if (!fault || !faults.includes(fault)) continue;
      const repairable = fault === "broken" || fault === "worn";
      const [action] = repairable
        ? commandAction(editor, "Repair", { do: "repair", id: machine.id })
        : ((remedy && remedyAction(editor, remedy)) ?? []);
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
const aboutCargo = (editor) => {
  const { game } = editor;
  const wanted = wantedChick(game);
  const unwanted = wanted === "male" ? "female" : "male";
  const shippers = scannersFeedingTruck(game);
  const wrong = shippers.find(({ kind }) => kind === unwanted);
  if (!wrong) return undefined;
  const text = `The Truck wants ${wanted}s today, but ${nameOf(game, wrong)} picks ${unwanted}s for it.`;
  // Swapping every scanner is the cure only if none is right already.
  const isAlone = shippers.some(({ kind }) => kind === wanted);
  const { id, swapped } = wrong;
  const run = () => {
    editor.tryCommand(isAlone ? { do: "sort", id, kind: wanted, swapped } : { do: "swapChicks" });
    editor.showMessage(
      `Swapped. The ${unwanted}s left on the Truck's conveyor will be fined. Between days you can select it and clear it.`,
    );
  };
  return isAlone
    ? { text, bad: true, action: { label: `Pick ${wanted}s`, run }, about: wrong }
    : { text, bad: true, action: { label: "Swap scanners", run } };
};

/** @type {Adviser} */
const aboutTomorrow = ({ game }) =>
  wantedChick(game, game.day + 1) === "male" && { text: cargoChangeText(game) };

/** @type {Adviser} */
const aboutFirstSorting = ({ game }) => {
  const scanners = machinesOf(game, "manual");
  if (game.day > 1 || scanners.length === 0) return undefined;
  const scanner = scanners.find(({ held }) => held.length > 0);
  if (!scanner)
    return {
      text: "Females (yellow, with a bow) go to the Truck, males (blue) to the Mixer and poop to the Shredder.",
    };
  const goal = machineAtExit(game, scanner, correctExit(scanner));
  const item = game.spec.items[scanner.held[0].kind];
  return {
    text: `${item} in ${nameOf(game, scanner)}. Press the green button${goal ? ` to send it to ${nameOf(game, goal)}` : ""}.`,
  };
};

/** @type {Adviser} */
const aboutGrowing = ({ game }) => growthTip(game);

/** @param {Editor} editor @returns {Advice} */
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
    aboutFaults("reversed"),
    aboutCargo,
    aboutFaults("jam", "belt", "unwired", "power"),
    aboutFaults("order"),
    aboutDragging,
    aboutFaults("worn"),
    aboutTomorrow,
    aboutGrowing,
  ],
  run: [
    aboutPause,
    aboutCargo,
    aboutFaults("broken", "reversed", "jam", "power", "belt"),
    aboutFirstSorting,
    aboutTomorrow,
  ],
};

/** @param {Editor} editor @returns {Advice} */
export function adviceFor(editor) {
  const advisers = ADVISERS[editor.game.phase];
  if (editor.message || !advisers) return editor.message ?? { text: "The day is over." };
  for (const adviser of advisers) {
    const advice = adviser(editor);
    if (advice) return advice;
  }
  return aboutRent(editor);
}
