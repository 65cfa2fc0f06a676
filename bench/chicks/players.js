// Scripted players who follow a fixed list of steps, in either mode.

import { perform, quote } from "../../static/chicks/commands/commands.js";
import { rentOn } from "../../static/chicks/sim/day.js";
import { newGame } from "../../static/chicks/sim/start.js";
import { performOrThrow, playDays, setScanners, sortByHand, takeCard } from "./play.js";
import { belts, boost, build, commandAt, order, wires } from "./steps.js";

/** @import { CardId, Game, Mode, Spec } from "../../static/chicks/sim/types.js" */
/** @import { Step } from "./steps.js" */
/** @typedef {{ steps: Step[], cards: CardId[], sortsByHand?: boolean, idle?: boolean }} Player */

/**
 * A farm and an Auto Scanner between the Mixer's belt and the Truck's.
 * @param {number} y @param {number} joinY
 */
const sortingLine = (y, joinY) => [
  wires(10, joinY + 1, 10, y + 2),
  belts(11, y + 1, 15, y + 1, 15, joinY),
  belts(8, y + 1, 5, y + 1, 5, joinY),
  build("auto", 9, y),
  belts(10, y - 1, 9, y - 1, 9, y),
  build("farm", 11, y - 1, 1),
  commandAt("upgrade", 11, y - 1),
  commandAt("upgrade", 11, y - 1),
];

const TWO_LINES = [
  commandAt("sell", 5, 15),
  belts(5, 14, 5, 16, 7, 16),
  wires(9, 15, 9, 14),
  commandAt("automate", 9, 12),
  commandAt("upgrade", 9, 8),
  ...sortingLine(5, 13),
  commandAt("upgrade", 9, 8),
];

const SAUSAGE_CHAIN = [
  wires(10, 16, 19, 16),
  build("inbound", 20, 14, 1),
  build("coal", 17, 14),
  belts(19, 15, 18, 15),
  build("sausage", 10, 17),
  order(20, 15, { coal: 40 }),
  belts(13, 18, 14, 18, 14, 20),
  boost(9, 19, 9, 18, 10, 18),
];

/** @type {CardId[]} */
const CHICK_CARDS = ["ribbon", "tuneAll", "lease", "grant", "diet", "tuneOne", "overhaul"];
/** @type {CardId[]} */
const SAUSAGE_CARDS = ["sausage", "mixer", ...CHICK_CARDS];

/** @type {Record<string, Player>} */
export const PLAYERS = {
  idle: { steps: [], cards: [], idle: true },
  "hand sorter": { steps: [], cards: CHICK_CARDS, sortsByHand: true },
  "one line": { steps: TWO_LINES.slice(0, 5), cards: CHICK_CARDS },
  "two lines": { steps: TWO_LINES, cards: CHICK_CARDS },
  "two lines and sausages": { steps: [...TWO_LINES, ...SAUSAGE_CHAIN], cards: SAUSAGE_CARDS },
  sensible: {
    steps: [
      ...TWO_LINES,
      ...SAUSAGE_CHAIN,
      wires(10, 16, 10, 14),
      order(20, 15, { coal: 50 }),
      ...sortingLine(2, 6),
    ],
    cards: SAUSAGE_CARDS,
  },
};

/**
 * Repairs, then builds as far as cash allows, then sets the scanners.
 * @param {Game} game @param {Step[]} steps
 */
function prepareDay(game, steps) {
  for (const { id, wear, today } of game.machines) {
    if (wear + 1.3 * today >= game.spec.wear.breakdown) perform(game, { do: "repair", id });
  }
  const shortfall = Math.max(0, rentOn(game) - (game.history.at(-1)?.income ?? Infinity) / 2);
  while (steps.length > 0 && quote(game, steps[0](game)).cost <= game.cash - shortfall) {
    performOrThrow(game, steps[0](game));
    steps.shift();
  }
  setScanners(game);
}

/**
 * Plays until a day is settled, or to bankruptcy.
 * @param {Spec} spec @param {string} seed @param {Player} player @param {Mode} [mode]
 */
export function play(spec, seed, player, lastDay = spec.day.toWin, mode = "relaxed") {
  const game = newGame(spec, seed, mode);
  const steps = [...player.steps];
  return playDays(game, lastDay, {
    morning: () => player.idle || prepareDay(game, steps),
    tick: () => player.sortsByHand && sortByHand(game),
    evening: () => takeCard(game, player.cards),
  });
}
