// What the panel says about the tool in hand or the thing selected, and the buttons that it offers.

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
import { toolInfo } from "./toolbox.js";
import { isDragged } from "./tools.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Belt, BranchMode, Kind, Machine } from "../sim/types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Facts } from "./facts.js" */
/** @import { Tool } from "./tools.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} run
 * @property {boolean} [refused] It can still be pressed, to hear why.
 * @property {boolean} [pressed]
 * @property {boolean} [main]
 * @property {string} [icon]
 * @property {string} [key]
 *
 * @typedef {{ title: string, subject: string, text: string, bad?: boolean, actions: Action[], facts: Facts }} Details
 */

/** @type {Record<BranchMode, [string, string]>} */
const BRANCH_MODES = {
  alternate: ["Alternate", "Items take each way out in turn."],
  fixed: ["Fixed", "Items take only the way that the triangle points."],
  overflow: ["Overflow", "Items take the yellow way, and the others when it is full."],
};

/** A button for a command, with its price; none if this is not the time for it. @param {Desk} desk @param {string} verb @param {Command} command @param {Partial<Action>} [looks] @returns {Action[]} */
export function offer(desk, verb, command, looks = {}) {
  if (!isAllowedNow(desk.game, command.do)) return [];
  const { cost, refusal } = quote(desk.game, command);
  const price = cost < 0 ? `+${yenText(-cost)}` : yenText(cost);
  const label = cost === 0 ? verb : `${verb} ${price}`;
  return [{ label, refused: Boolean(refusal), run: () => desk.act(command), ...looks }];
}

/** As `offer`, but only if the command makes sense. @type {typeof offer} */
function offerIfApt(desk, verb, command, looks) {
  return quote(desk.game, command).plan ? offer(desk, verb, command, looks) : [];
}

/** @param {Desk} desk @param {string} label @param {Tool} tool @returns {Action[]} */
function offerTool(desk, label, tool, main = true) {
  return desk.game.phase === "build" ? [{ label, main, run: () => desk.pick(tool) }] : [];
}

/** @param {Desk} desk @param {Machine} scanner */
function sortingActions(desk, { id, kind, swapped }) {
  const { items } = desk.game.spec;
  const kinds = /** @type {Kind[]} */ (Object.keys(items));
  const next = kinds[(kinds.indexOf(kind) + 1) % kinds.length];
  return [
    ...offer(
      desk,
      `Picks: ${items[kind].toLowerCase()}`,
      { do: "sort", id, kind: next, swapped },
      { icon: kind },
    ),
    ...offer(desk, "Swap exits", { do: "sort", id, kind, swapped: !swapped }),
  ];
}

/** @param {Desk} desk @param {Machine} machine @returns {Details} */
function machineDetails(desk, machine) {
  const { game } = desk;
  const { id, cell, type, turn } = machine;
  const { edge, turns } = game.spec.machines[type];
  const { text, fault, jammed } = statusOf(game, machine);
  const turnings = [1, 2, 3].flatMap((by) =>
    turns ? offerIfApt(desk, "Turn", { do: "move", id, cell, turn: (turn + by) % 4 }) : [],
  );
  const actions = [
    fault === "power" ? offerTool(desk, "Lay wire", "wire") : [],
    fault === "belt" ? offerTool(desk, "Lay conveyor", "belt") : [],
    jammed ? offer(desk, "Clear its conveyor", { do: "clear", cell: jammed }, { main: true }) : [],
    offerIfApt(desk, "Upgrade", { do: "upgrade", id }, { main: !fault }),
    offerIfApt(desk, "Make it Auto", { do: "automate", id }, { main: !fault }),
    isScanner(machine) ? sortingActions(desk, machine) : [],
    offerIfApt(
      desk,
      "Repair",
      { do: "repair", id },
      { main: fault === "broken" || fault === "worn" },
    ),
    edge ? offerTool(desk, "Move", "move", false) : turnings.slice(0, 1),
    offerIfApt(desk, "Sell", { do: "sell", id }),
  ].flat();
  const facts = machineFacts(game, machine);
  return { title: nameOf(game, machine), subject: type, text, bad: Boolean(fault), actions, facts };
}

/** @param {Desk} desk @param {Belt} belt */
function branchActions(desk, belt) {
  const { cell, mode } = belt;
  const choices = branchChoices(desk.game, belt);
  if (choices.length === 0) return [];
  const modes = /** @type {BranchMode[]} */ (Object.keys(BRANCH_MODES)).map((other) =>
    offer(
      desk,
      BRANCH_MODES[other][0],
      { do: "branch", cell, mode: other, exit: choices[0] },
      { pressed: other === mode },
    ),
  );
  const ways = (mode === "alternate" ? [] : [...choices].sort()).map((exit) =>
    offer(
      desk,
      `To the ${DIRECTION_NAMES[exit]}`,
      { do: "branch", cell, mode, exit },
      { pressed: exit === choices[0] },
    ),
  );
  return [...modes, ...ways].flat();
}

/** @param {Desk} desk @param {number} cell @returns {Details | undefined} */
function cellDetails(desk, cell) {
  const { game } = desk;
  const belt = game.belts.get(cell);
  const subject = belt?.type ?? game.wires.get(cell)?.type ?? (bridgeAt(game, cell) && "bridge");
  if (game.rocks.has(cell)) {
    const actions = offerTool(desk, "Use dynamite", "blast");
    return {
      title: "Rock",
      subject: "rock",
      text: "Nothing can be built here.",
      actions,
      facts: {},
    };
  }
  if (!subject) return undefined;
  const branching = belt ? branchActions(desk, belt) : [];
  const cells = [cell];
  const actions = [
    branching,
    offerIfApt(desk, "Reverse", { do: "reverse", cell }),
    offerIfApt(desk, "Clear items", { do: "clear", cell }),
    offerIfApt(desk, "Sell conveyor", { do: "remove", layer: "belts", cells }),
    offerIfApt(desk, "Sell wire", { do: "remove", layer: "wires", cells }),
    offerIfApt(desk, "Sell Footbridge", { do: "remove", layer: "bridges", cells }),
  ].flat();
  const branch = belt && branching.length > 0 && BRANCH_MODES[belt.mode][1];
  const title = branch ? "Branch" : toolInfo(game, subject).name;
  const text = branch || (belt ? `It runs ${DIRECTION_NAMES[belt.exits[0]]}.` : "");
  return { title, subject, text, actions, facts: cellFacts(game, cell) };
}

/** @type {Partial<Record<Tool, string>>} */
const CONFIRM_VERBS = { lot: "Buy this lot", blast: "Blast", move: "Move here" };

/** @param {Desk} desk @returns {Details} */
function toolDetails(desk) {
  const { game, tool, draft } = desk;
  const { name, price, help } = toolInfo(game, tool);
  const turns = ["belt", "boost", "bridge", "farm", "manual", "auto", "coal"].includes(tool);
  const run = () => desk.confirm();
  const actions = [
    draft && !isDragged(tool)
      ? offer(desk, CONFIRM_VERBS[tool] ?? "Build here", draft, { run, main: true })
      : [],
    turns ? { label: "Rotate", key: "R", run: () => desk.rotate() } : [],
  ].flat();
  const title = price ? `${name}, ${yenText(price)}${isDragged(tool) ? " a tile" : ""}` : name;
  return { title, subject: tool === "move" ? "inspect" : tool, text: help, actions, facts: {} };
}

/** @param {Desk} desk */
export function detailsOf(desk) {
  if (desk.tool !== "inspect") return toolDetails(desk);
  if (desk.machine) return machineDetails(desk, desk.machine);
  return desk.selected === undefined ? undefined : cellDetails(desk, desk.selected);
}

/** For a player who moves the cursor by key and may not see it. @param {Desk} desk @param {number} cell */
export function placeText(desk, cell) {
  const { game } = desk;
  const machine = machineAt(game, cell);
  const bare = isOwned(game, cell) ? "Bare floor" : "Outside your land";
  const what = machine ? nameOf(game, machine) : (cellDetails(desk, cell)?.title ?? bare);
  return `${what}, column ${cellX(cell) + 1}, row ${cellY(cell) + 1}.`;
}
