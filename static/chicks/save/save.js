// A game as text, and back. Reading never touches the game in play.

import { TILE } from "../sim/belts.js";
import { copiesOf, eligibleCards } from "../sim/cards.js";
import { isLot, isOwned } from "../sim/land.js";
import { bodyOf, frontOf, machineAt, machinesOf } from "../sim/machines.js";
import { specFor } from "../sim/modes.js";
import { bridgeCells, floorProblem, groundProblem } from "../sim/placement.js";
import { gameReader } from "./schema.js";
import { damaged, SaveError } from "./shape.js";

/** @import { CardId, Game, Machine, MachineType, Spec } from "../sim/types.js" */

const SAVE_FORMAT = "chick-sorter";
const SAVE_VERSION = 3;

/** @param {Game} game */
export function saveText(game) {
  const { spec, cache, events, ...state } = game;
  return JSON.stringify({
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: {
      ...state,
      lots: [...game.lots],
      rocks: [...game.rocks],
      belts: [...game.belts.values()],
      wires: [...game.wires.values()],
    },
  });
}

/** Call it before reading a file, too. @param {Spec} spec @param {number} bytes */
export function checkSaveSize({ saveMegabytes }, bytes) {
  if (bytes > saveMegabytes * 1e6) {
    throw new SaveError(`That file is too large to be a save: the limit is ${saveMegabytes} MB.`);
  }
}

/**
 * Format 1 knew only the Relaxed rules, and itemised only the current day.
 * @param {any} state Not yet checked.
 */
function fromFormat1(state) {
  if (state?.constructor !== Object) return state;
  const settled = state.phase === "cards" || state.phase === "bankrupt";
  return { ...state, mode: "relaxed", contracts: [], totals: settled ? state.ledger : {} };
}

/** @param {string} text */
function unwrapSave(text) {
  if (!text.trim()) throw new SaveError("That file is empty.");
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    if (text.includes(SAVE_FORMAT)) throw damaged("it is cut short or is not valid JSON");
    if (text.includes("\0")) throw new SaveError("That file is not UTF-8 text, as a save must be.");
  }
  if (file?.format !== SAVE_FORMAT) throw new SaveError("That file is not a Chick Sorter save.");
  if (Number.isInteger(file.version) && file.version > SAVE_VERSION) {
    throw new SaveError(
      `That save is from a newer Chick Sorter (format ${file.version}; this one reads ${SAVE_VERSION}).`,
    );
  }
  if (file.version === 1) return fromFormat1(file.game);
  if (file.version === 2 || file.version === SAVE_VERSION) return file.game;
  throw damaged(`its version should be 1 to ${SAVE_VERSION}`);
}

/** @param {Game} game @param {Machine} machine */
function isOnValidSite(game, machine) {
  const { edge } = game.spec.machines[machine.type];
  return (
    bodyOf(game, machine).every(
      (cell) =>
        machineAt(game, cell) === machine &&
        (edge ? !isOwned(game, cell) : !groundProblem(game, cell)),
    ) &&
    (!edge || frontOf(game, machine).every((port) => isOwned(game, port.cell)))
  );
}

/** @param {Game} game @param {Machine} machine */
function contentsFitType({ spec }, { type, turn, trays, held, level, order, worker }) {
  const { outlets = [], turns, edge } = spec.machines[type];
  const room =
    { sausage: spec.meatPerSausage, manual: 1, auto: 1 }[/** @type {string} */ (type)] ?? 0;
  return (
    trays.length === outlets.length &&
    held.length <= room &&
    (turns || edge || turn === 0) &&
    (type !== "farm" || level <= spec.farm.levelCosts.length + 1) &&
    order.coal + order.mochi <= spec.imports.perDay &&
    (!worker || worker.walked <= (worker.path.length - 1) * TILE)
  );
}

/** Fields that are each in range can still contradict one another. @param {Game} game */
function checkConsistency(game) {
  const { spec, machines, phase } = game;
  const settled = phase === "cards" || phase === "bankrupt";
  const fixtures = /** @type {MachineType[]} */ (Object.keys(spec.machines)).filter(
    (type) => !spec.machines[type].cost,
  );
  const held = /** @type {CardId[]} */ (Object.keys(game.cards));
  const bridged = game.bridges.flatMap((bridge) => bridgeCells(game, bridge));
  const checks = {
    "a lot is off the map": () => [...game.lots].every((lot) => isLot(game, lot)),
    "its machines are misnumbered": () =>
      machines.every(({ id }, index) => id < (machines[index + 1]?.id ?? game.nextId)),
    "a starting facility is missing or doubled": () =>
      fixtures.every((type) => machinesOf(game, type).length === 1),
    "a machine stands where it cannot": () =>
      machines.every((machine) => isOnValidSite(game, machine)),
    "a machine's contents do not fit its type": () =>
      machines.every((machine) => contentsFitType(game, machine)),
    "a conveyor or a Footbridge lies where it cannot": () =>
      ![...game.belts.keys(), ...bridged].some((cell) => floorProblem(game, cell)),
    "a wire lies where it cannot": () =>
      ![...game.wires.keys()].some((cell) => groundProblem(game, cell)),
    "it names a card that its rules lack": () =>
      [...held, ...game.offer].every((id) => id in spec.cards),
    "it holds too many of a card": () =>
      held.every((id) => copiesOf(game, id) <= (spec.cards[id].max ?? Infinity)),
    "a contract's progress does not fit its terms": () =>
      game.contracts.every(
        ({ from, due, count, delivered, filledOn }) =>
          from <= due && (filledOn ? delivered === count : delivered < count),
      ),
    "its history does not match its day": () =>
      game.history.length === game.day - (settled ? 0 : 1),
    "it offers no card that can be taken": () =>
      phase !== "cards" || eligibleCards(game).some((id) => game.offer.includes(id)),
  };
  for (const [fault, holds] of Object.entries(checks)) if (!holds()) throw damaged(fault);
}

/** @template {{ cell: number }} T @param {T[]} pieces @param {string} name */
function byCell(pieces, name) {
  const map = new Map(pieces.map((piece) => [piece.cell, piece]));
  if (map.size < pieces.length) throw damaged(`two ${name} share a cell`);
  return map;
}

/** @param {Spec} spec @param {string} text @returns {Game} @throws {SaveError} */
export function loadGame(spec, text) {
  checkSaveSize(spec, text.length);
  const state = gameReader(spec)(unwrapSave(text), "game");
  const game = {
    ...state,
    lots: new Set(state.lots),
    rocks: new Set(state.rocks),
    belts: byCell(state.belts, "conveyors"),
    wires: byCell(state.wires, "wires"),
    spec: specFor(spec, state.mode, state.edition),
    cache: {},
    events: [],
  };
  checkConsistency(game);
  return game;
}
