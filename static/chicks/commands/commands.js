// Everything that a player can do is a command: plain data that is checked, priced, then applied.

import { addToLedger, yenText } from "../sim/ledger.js";
import { planClearStrays, planRepairAll } from "./chores.js";
import {
  planAutomate,
  planBuild,
  planMove,
  planRepair,
  planSell,
  planUpgrade,
} from "./equipment.js";
import { planBelts, planBranch, planClear, planRemove, planReverse, planWires } from "./laying.js";
import { planCard, planOrder, planSend, planSort, planStart, planSwapChicks } from "./running.js";
import { planBlast, planBridge, planLot } from "./yard.js";

/** @import { BeltType, BranchMode, CardId, Game, Kind } from "../sim/types.js" */
/** @import { Line, MachineType, Phase, WireType } from "../sim/types.js" */

/**
 * @typedef {object} Arguments
 * @property {{ type: MachineType, cell: number, turn: number }} build
 * @property {{ id: number, cell: number, turn: number }} move
 * @property {{ id: number }} sell
 * @property {{ id: number }} upgrade
 * @property {{ id: number }} automate
 * @property {{ id: number }} repair
 * @property {{ type: BeltType, path: number[], turn?: number }} belts
 * @property {{ type: WireType, path: number[] }} wires
 * @property {{ layer: "belts" | "wires" | "bridges", cells: number[] }} remove
 * @property {{ cell: number }} reverse
 * @property {{ cell: number }} clear
 * @property {{ cell: number, mode: BranchMode, exit: number }} branch
 * @property {{ cell: number, turn: number }} bridge
 * @property {{ cell: number }} lot
 * @property {{ cells: number[] }} blast
 * @property {{ id: number, coal: number, mochi: number }} order
 * @property {{ id: number, kind: Kind, swapped: boolean }} sort
 * @property {{ ids?: number[] }} swapChicks
 * @property {object} clearStrays
 * @property {object} repairAll
 * @property {object} start
 * @property {{ id: number, exit: number }} send
 * @property {{ card: CardId, id?: number }} card
 */

/**
 * @typedef {{ [Name in keyof Arguments]: { do: Name } & Arguments[Name] }[keyof Arguments]} Command
 * @typedef {{ apply: () => void, cost?: number, line?: Line }} Plan A negative cost is a refund.
 */

/**
 * Gives a plan, or the reason for refusing. It changes nothing itself.
 * @template {keyof Arguments} Name
 * @typedef {(game: Game, command: Arguments[Name]) => Plan | string} Planner
 */

/** @type {{ [Name in keyof Arguments]: Planner<Name> }} */
const PLANNERS = {
  build: planBuild,
  move: planMove,
  sell: planSell,
  upgrade: planUpgrade,
  automate: planAutomate,
  repair: planRepair,
  belts: planBelts,
  wires: planWires,
  remove: planRemove,
  reverse: planReverse,
  clear: planClear,
  branch: planBranch,
  bridge: planBridge,
  lot: planLot,
  blast: planBlast,
  order: planOrder,
  sort: planSort,
  swapChicks: planSwapChicks,
  clearStrays: planClearStrays,
  repairAll: planRepairAll,
  start: planStart,
  send: planSend,
  card: planCard,
};

export const COMMAND_NAMES = Object.keys(PLANNERS);

/**
 * Other commands are for the build phase alone.
 * @type {Partial<Record<keyof Arguments, Phase[]>>}
 */
const COMMAND_PHASES = {
  send: ["run"],
  card: ["cards"],
  sort: ["build", "run"],
  swapChicks: ["build", "run"],
  branch: ["build", "run"],
};

/** @param {Game} game @param {keyof Arguments} name */
export function isAllowedNow({ phase }, name) {
  return COMMAND_PHASES[name]?.includes(phase) ?? phase === "build";
}

/**
 * @template {keyof Arguments} Name
 * @param {Game} game
 * @param {{ do: Name } & Arguments[Name]} command
 */
function planOf(game, command) {
  if (!isAllowedNow(game, command.do)) {
    return game.phase === "run"
      ? "That must wait until the day is over."
      : "That cannot be done now.";
  }
  return PLANNERS[command.do](game, command);
}

/**
 * What a command would cost, and why it would be refused.
 * @param {Game} game @param {Command} command
 */
export function quote(game, command) {
  const plan = planOf(game, command);
  if (typeof plan === "string") return { cost: 0, refusal: plan };
  const { cost = 0 } = plan;
  const short = cost > 0 && cost > game.cash;
  return {
    cost,
    plan,
    refusal: short ? `That costs ${yenText(cost)} and you have ${yenText(game.cash)}.` : "",
  };
}

/**
 * Gives the reason for refusing, or "" when it is done.
 * @param {Game} game @param {Command} command
 */
export function perform(game, command) {
  const { cost, plan, refusal } = quote(game, command);
  if (refusal || !plan) return refusal;
  addToLedger(game, plan.line ?? (cost < 0 ? "refunds" : "building"), -cost);
  plan.apply();
  if (command.do !== "send") game.cache = {};
  return "";
}
