// Egg Farms: their pace, the cap on it, quality overflow and zunda mochi.

import { randomUnit } from "../../kit/random.js";
import { beltSpeed, makeItem, TILE } from "./belts.js";
import { cardFactor } from "./cards.js";
import { networkOf } from "./lanes.js";
import { recordWork } from "./wear.js";

/** @import { Game, Kind, Machine, Spec } from "./types.js" */

/** @param {Spec} spec @param {number} overflowRatio */
export function overflowQuality({ quality }, overflowRatio) {
  const raw = 1 + quality.gain * Math.max(0, overflowRatio) ** quality.exponent;
  return Math.min(quality.max, Math.max(quality.min, raw));
}

/** Seconds between items, and their quality. @param {Game} game @param {Machine} farm */
export function farmOutput(game, farm) {
  const { spec } = game;
  const fed = farm.boost > 0 ? spec.mochi.factor : 1;
  const levelled = spec.farm.seconds * spec.farm.levelFactor ** (farm.level - 1);
  const wanted = Math.max(spec.farm.minSeconds, levelled * cardFactor(game, "lullaby") * fed);
  const capped = spec.belts.spacing / beltSpeed(game, "boost");
  return { seconds: Math.max(wanted, capped), quality: overflowQuality(spec, capped / wanted - 1) };
}

/** @param {Game} game @returns {Kind} */
function hatch(game) {
  const poop = (game.spec.farm.poopPercent / 100) * cardFactor(game, "diet");
  const roll = randomUnit(game.random.eggs);
  if (roll < poop) return "poop";
  return roll < (1 + poop) / 2 ? "female" : "male";
}

/** @param {Game} game @param {Machine} farm */
function eatMochi(game, farm) {
  const { seconds, maxSeconds } = game.spec.mochi;
  for (const { items } of networkOf(game).troughs.get(farm) ?? []) {
    const index = items.findIndex((item) => item.kind === "mochi" && item.at >= TILE / 2);
    if (index < 0) continue;
    items.splice(index, 1);
    game.tally.gone += 1;
    farm.boost = Math.min(maxSeconds * 1000, farm.boost + seconds * 1000);
  }
}

/** @param {Game} game @param {Machine} farm */
export function tickFarm(game, farm) {
  const { tickMs } = game.spec.day;
  farm.boost = Math.max(0, farm.boost - tickMs);
  if (farm.brokeOn) return;
  eatMochi(game, farm);
  const { seconds, quality } = farmOutput(game, farm);
  const interval = Math.round(seconds * 1000);
  if (farm.timer < interval) farm.timer += tickMs;
  if (farm.timer < interval || farm.trays[0].length > 0) return;
  farm.timer = Math.min(farm.timer - interval, tickMs);
  const kind = hatch(game);
  farm.trays[0].push(makeItem(game, kind, kind === "poop" ? 1 : quality));
  recordWork(game, farm);
}
