// What the panel says about the current tool or the selection, and the buttons that it offers.

import { isAllowedNow, quote } from "../commands/commands.js";
import { branchChoices } from "../sim/belts.js";
import { cellX, cellY, DIRECTION_NAMES } from "../sim/grid.js";
import { isOwned } from "../sim/land.js";
import { yenText } from "../sim/ledger.js";
import { machineAt, nameOf } from "../sim/machines.js";
import { bridgeAt } from "../sim/placement.js";
import { isScanner } from "../sim/scanners.js";
import { statusOf } from "../sim/status.js";
import { cellFacts, machineFacts } from "./facts.js";
import { runEndingAt } from "./run-ends.js";
import { toolInfo } from "./tool-info.js";
import { isDragTool, isSelectingTool, sellCommandAlong } from "./tools.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Belt, BranchMode, Kind, Machine } from "../sim/types.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Facts } from "./facts.js" */
/** @import { Tool } from "./tools.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} [note] A second line, in smaller type.
 * @property {() => void} run
 * @property {boolean} [refused] It can still be pressed, to hear why.
 * @property {boolean} [pressed]
 * @property {boolean} [main]
 * @property {boolean} [repeats] It is made to be pressed several times running.
 * @property {string} [icon]
 * @property {string} [key]
 */

/**
 * @typedef {object} Details
 * @property {string} title
 * @property {string} subject What its icon shows.
 * @property {string} text
 * @property {boolean} [bad]
 * @property {Action[]} actions
 * @property {Facts} [facts]
 */

/** @type {Record<BranchMode, [string, string]>} */
const BRANCH_MODES = {
  alternate: ["Alternate", "Items take each way out in turn."],
  fixed: ["Fixed", "Items take only the way that the triangle points."],
  overflow: ["Overflow", "Items take the yellow way, and the others when it is full."],
};

const PIECE_NAMES = { belts: "conveyor", wires: "wire", bridges: "Footbridge" };
const WIRING_VERBS = { wire: "Lay wire", insulated: "Lay insulated wire" };

/**
 * A button for a command, with its price; none if this is not the time for it.
 * @param {Editor} editor @param {string} verb @param {Command} command
 * @param {Partial<Action>} [overrides] @returns {Action[]}
 */
export function commandAction(editor, verb, command, overrides = {}) {
  if (!isAllowedNow(editor.game, command.do)) return [];
  const { cost, refusal } = quote(editor.game, command);
  const price = cost < 0 ? `+${yenText(-cost)}` : yenText(cost);
  const label = cost === 0 ? verb : `${verb} ${price}`;
  const run = () => editor.tryCommand(command);
  return [{ label, refused: Boolean(refusal), run, ...overrides }];
}

/**
 * The button for the command that a machine's status names as its remedy.
 * @param {Editor} editor @param {Command} remedy
 */
export function remedyAction(editor, remedy) {
  const mending = remedy.do === "clear" ? "Clear its conveyor" : "Reverse its conveyor";
  const verb = remedy.do === "order" ? `Order ${remedy.coal} coal` : mending;
  return commandAction(editor, verb, remedy, { main: true });
}

/**
 * As `commandAction`, but none if more than its price stands in the way.
 * @type {typeof commandAction}
 */
function actionIfPossible(editor, verb, command, overrides) {
  return quote(editor.game, command).plan ? commandAction(editor, verb, command, overrides) : [];
}

/** @param {Editor} editor @param {string} label @param {Tool} tool @param {Partial<Action>} look */
function pickToolAction(editor, label, tool, look = { main: true }) {
  if (editor.game.phase !== "build") return [];
  return [{ label, run: () => editor.pickTool(tool), ...look }];
}

/** @param {Editor} editor @param {Machine} scanner */
function sortingActions(editor, { id, kind, swapped }) {
  const { items } = editor.game.spec;
  const kinds = /** @type {Kind[]} */ (Object.keys(items));
  const next = kinds[(kinds.indexOf(kind) + 1) % kinds.length];
  const picks = `Picks: ${items[kind].toLowerCase()}`;
  const look = { icon: kind, repeats: true };
  return [
    ...commandAction(editor, picks, { do: "sort", id, kind: next, swapped }, look),
    ...commandAction(editor, "Swap exits", { do: "sort", id, kind, swapped: !swapped }),
  ];
}

/** @param {Editor} editor @param {Machine} machine @returns {Details} */
function machineDetails(editor, machine) {
  const { game } = editor;
  const { id, cell, type, turn } = machine;
  const { text, fault, remedy, wire } = statusOf(game, machine);
  const turnActions = (game.spec.machines[type].turns ? [1, 2, 3] : [])
    .map((by) => /** @type {const} */ ({ do: "move", id, cell, turn: (turn + by) % 4 }))
    .flatMap((move) => actionIfPossible(editor, "Turn", move, { repeats: true }));
  const needsRepair = fault === "broken" || fault === "worn";
  const actions = [
    remedy ? remedyAction(editor, remedy) : [],
    wire ? pickToolAction(editor, WIRING_VERBS[wire], wire, { main: !remedy }) : [],
    fault === "belt" ? pickToolAction(editor, "Lay conveyor", "belt") : [],
    actionIfPossible(editor, "Upgrade", { do: "upgrade", id }, { main: !fault }),
    actionIfPossible(editor, "Make it Auto", { do: "automate", id }, { main: !fault }),
    isScanner(machine) ? sortingActions(editor, machine) : [],
    actionIfPossible(editor, "Repair", { do: "repair", id }, { main: needsRepair }),
    pickToolAction(editor, "Move", "move", { key: "M" }),
    turnActions.slice(0, 1),
    actionIfPossible(editor, "Sell", { do: "sell", id }),
  ].flat();
  const facts = machineFacts(game, machine);
  return { title: nameOf(game, machine), subject: type, text, bad: Boolean(fault), actions, facts };
}

/** @param {Editor} editor @param {Belt} belt */
function branchActions(editor, belt) {
  const choices = branchChoices(editor.game, belt);
  if (choices.length === 0) return [];
  /** @param {string} label @param {BranchMode} mode @param {number} exit */
  const setting = (label, mode, exit) => {
    const pressed = mode === belt.mode && exit === choices[0];
    return commandAction(editor, label, { do: "branch", cell: belt.cell, mode, exit }, { pressed });
  };
  const modes = /** @type {BranchMode[]} */ (Object.keys(BRANCH_MODES));
  const ways = belt.mode === "alternate" ? [] : [...choices].sort();
  return [
    ...modes.flatMap((mode) => setting(BRANCH_MODES[mode][0], mode, choices[0])),
    ...ways.flatMap((exit) => setting(`To the ${DIRECTION_NAMES[exit]}`, belt.mode, exit)),
  ];
}

/** @param {Editor} editor @param {number} cell @returns {Details | undefined} */
function cellDetails(editor, cell) {
  const { game } = editor;
  const belt = game.belts.get(cell);
  const subject = belt?.type ?? game.wires.get(cell)?.type ?? (bridgeAt(game, cell) && "bridge");
  if (game.rocks.has(cell)) {
    const actions = pickToolAction(editor, "Use dynamite", "blast");
    return { title: "Rock", subject: "rock", text: "Nothing can be built here.", actions };
  }
  if (!subject) return undefined;
  const branching = belt ? branchActions(editor, belt) : [];
  const cells = [cell];
  const actions = [
    branching,
    actionIfPossible(editor, "Reverse", { do: "reverse", cell }),
    actionIfPossible(editor, "Clear items", { do: "clear", cell }),
    actionIfPossible(editor, "Sell conveyor", { do: "remove", layer: "belts", cells }),
    actionIfPossible(editor, "Sell wire", { do: "remove", layer: "wires", cells }),
    actionIfPossible(editor, "Sell Footbridge", { do: "remove", layer: "bridges", cells }),
  ].flat();
  const branch = belt && branching.length > 0 && BRANCH_MODES[belt.mode][1];
  const title = branch ? "Branch" : toolInfo(game, subject).name;
  const text = branch || (belt ? `It runs ${DIRECTION_NAMES[belt.exits[0]]}.` : "");
  return { title, subject, text, actions, facts: cellFacts(game, cell) };
}

/** @type {Partial<Record<Tool, string>>} */
const CONFIRM_VERBS = { lot: "Buy this lot", blast: "Blast", move: "Move here" };

/** @param {Editor} editor @returns {Details} */
function toolDetails(editor) {
  const { game, tool, draft } = editor;
  const { name, price, help } = toolInfo(game, tool);
  const moving = editor.selectedMachine;
  const subject = moving?.type ?? tool;
  const turns = ["belt", "boost", "bridge", "farm", "manual", "auto", "coal"].includes(subject);
  const run = () => editor.performDraft();
  const actions = [
    draft && !isDragTool(tool)
      ? commandAction(editor, CONFIRM_VERBS[tool] ?? "Build here", draft, { run, main: true })
      : [],
    turns ? { label: "Rotate", key: "R", repeats: true, run: () => editor.rotate() } : [],
  ].flat();
  const title = price ? `${name}, ${yenText(price)}${isDragTool(tool) ? " a tile" : ""}` : name;
  return { title: moving ? `Move ${nameOf(game, moving)}` : title, subject, text: help, actions };
}

/** What the Sell tool has marked. @param {Editor} editor @param {number} cell @returns {Details} */
function saleDetails(editor, cell) {
  const { game } = editor;
  const sale = sellCommandAlong(editor, [cell]);
  const { cost, refusal } = quote(game, sale);
  const machine = sale.do === "sell" && machineAt(game, cell);
  const piece = sale.do === "remove" && PIECE_NAMES[sale.layer];
  const name = machine ? nameOf(game, machine) : `this ${piece}`;
  const actions = actionIfPossible(editor, "Sell it", sale, { main: true });
  const text = refusal || `You would get ${yenText(-cost)} for ${name}.`;
  return { title: "Sell", subject: machine ? machine.type : "sell", text, actions };
}

/** @param {Editor} editor */
export function detailsOf(editor) {
  const { tool, selectedMachine, selectedCell } = editor;
  if (tool === "sell" && selectedCell !== undefined) return saleDetails(editor, selectedCell);
  if (!isSelectingTool(tool)) return toolDetails(editor);
  if (selectedMachine) return machineDetails(editor, selectedMachine);
  if (selectedCell !== undefined) return cellDetails(editor, selectedCell);
  return tool === "look" ? toolDetails(editor) : undefined;
}

/**
 * For a player who moves the cursor by key and may not see it.
 * @param {Editor} editor @param {number} cell
 */
export function describeCell(editor, cell) {
  const { game } = editor;
  const machine = machineAt(game, cell);
  const bare = isOwned(game, cell) ? "Bare floor" : "Outside your land";
  const what = machine ? nameOf(game, machine) : (cellDetails(editor, cell)?.title ?? bare);
  const reverses = editor.tapWouldReverse(cell) && runEndingAt(game, cell).length > 0;
  const warning = reverses ? " Enter reverses it." : "";
  return `${what}, column ${cellX(cell) + 1}, row ${cellY(cell) + 1}.${warning}`;
}
