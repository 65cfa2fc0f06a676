// The one thing most worth telling the player now.

import { quote } from "../commands/commands.js";
import { contractsAhead, contractText } from "../sim/contracts.js";
import { rentOn } from "../sim/day.js";
import { yenText } from "../sim/ledger.js";
import { machinesOf, nameOf } from "../sim/machines.js";
import { correctExit, isScanner, machineAtExit } from "../sim/scanners.js";
import { wantedChick } from "../sim/shipping.js";
import { statusOf } from "../sim/status.js";
import { swapAction } from "./chore-actions.js";
import { commandAction, remedyAction } from "./details.js";
import { findGap, sortingFor } from "./gaps.js";
import { growthTip, scannersFeedingTruck } from "./growth.js";
import { isOutOfReach } from "./reach.js";
import { isDragTool, isPlacingTool } from "./tools.js";

/** @import { Fault } from "../sim/status.js" */
/** @import { Game, Machine, MachineType } from "../sim/types.js" */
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
  const wrong = scannersFeedingTruck(game).find(({ kind }) => kind === unwanted);
  if (!wrong) return undefined;
  const text = `The Truck wants ${wanted}s today, but ${nameOf(game, wrong)} picks ${unwanted}s for it.`;
  const { id, swapped } = wrong;
  // A scanner that is wrong beside one that is right is set alone.
  const [action] = [
    ...swapAction(editor),
    ...commandAction(editor, `Pick ${wanted}s`, { do: "sort", id, kind: wanted, swapped }),
  ];
  return { text, bad: true, action };
};

/** Its conveyors now lead nowhere, but it is not they that need mending. @type {Adviser} */
const aboutExplosion = (editor) => {
  const { game } = editor;
  const gap = findGap(game);
  const isReplaced = (/** @type {MachineType} */ type) =>
    machinesOf(game, type).some(({ used }) => !used);
  // A machine with an inlet of its own is missed only for as long as it leaves a gap.
  const type =
    gap?.type ?? game.lost.find((lost) => !game.spec.machines[lost].inlets && !isReplaced(lost));
  if (!type) return undefined;
  const { name } = game.spec.machines[type];
  const text = game.lost.includes(type)
    ? `Your ${name} exploded. Build another where it stood.`
    : `The conveyors leave a gap where one ${name} fits.`;
  if (!gap) return { text, bad: true };
  const run = () => {
    const sorting = sortingFor(game, gap);
    const built = editor.tryCommand({ do: "build", ...gap }) && game.machines.at(-1);
    if (built && isScanner(built)) editor.tryCommand({ do: "sort", id: built.id, ...sorting });
  };
  const [action] = commandAction(editor, "Build", { do: "build", ...gap }, { run });
  return { text, bad: true, action };
};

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

/** @param {Editor} editor */
function aboutGrowing(editor) {
  const tip = growthTip(editor.game);
  return tip && { ...tip, action: tip.button && commandAction(editor, ...tip.button)[0] };
}

/** @type {Adviser} */
const aboutThreat = (editor) => {
  const tip = aboutGrowing(editor);
  return tip?.warns && tip;
};

/** @param {Editor} editor @returns {Advice} */
function aboutRent({ game }) {
  const { toWin } = game.spec.day;
  const later = Math.min(game.day + 5, game.day > toWin ? Infinity : toWin);
  return {
    text: `Rent will be ${yenText(rentOn(game, later))} on day ${later}. Tap anything to see how it is doing.`,
  };
}

/** @type {Adviser} */
const aboutPause = ({ session }) => session.paused && { text: "Paused. Press Resume to go on." };

/** Most urgent first. @type {Partial<Record<Game["phase"], Adviser[]>>} */
const ADVISERS = {
  build: [
    aboutFaults("broken"),
    aboutExplosion,
    aboutFaults("reversed"),
    aboutCargo,
    aboutFaults("jam", "belt", "unwired", "power"),
    aboutDragging,
    aboutThreat,
    aboutFaults("order", "worn"),
    aboutGrowing,
  ],
  run: [
    aboutPause,
    aboutCargo,
    aboutFaults("broken", "reversed", "jam", "power", "belt"),
    aboutFirstSorting,
  ],
};

/** Things to know but not to act on, which follow the advice instead of hiding it. @param {Game} game */
function notices(game) {
  const lost = contractsAhead(game).find((contract) => isOutOfReach(game, contract));
  return [
    lost && `“${contractText(game, lost)}” is out of reach.`,
    wantedChick(game, game.day + 1) === "male" && "Tomorrow: ship males instead.",
  ].filter(Boolean);
}

/** @param {Editor} editor @returns {Advice} */
export function adviceFor(editor) {
  const advisers = ADVISERS[editor.game.phase];
  if (editor.message || !advisers) return editor.message ?? { text: "The day is over." };
  const draft = editor.game.phase === "build" && aboutDraft(editor);
  if (draft) return draft;
  let advice;
  for (const adviser of advisers) advice ||= adviser(editor);
  advice ||= aboutRent(editor);
  return { ...advice, text: [advice.text, ...notices(editor.game)].join(" ") };
}
