// Short animations: items that slide into machines, and the debris of an explosion.

import { randomBetween, randomItem, seededRandom } from "../../kit/random.js";
import { middleOf, toward } from "./brush.js";
import { centreOf } from "./buildings.js";
import { ITEM_SIZE } from "./conveyors.js";

/** @import { Game, GameEvent, Machine, Spec } from "../sim/types.js" */
/** @import { Brush } from "./brush.js" */

/**
 * @typedef {object} Effect
 * @property {"under" | "over"} layer Whether it is painted before the machines or after them.
 * @property {number} age From 0 to 1.
 * @property {number} seconds How long it lasts.
 * @property {(brush: Brush, age: number) => void} paint
 */

export const EXPLOSION_SECONDS = 1.5;
const MAX_EFFECTS = 300;
const GRAVITY = 14;

/** In cells a second. @param {Spec} spec @param {number} elevation @param {number} speed */
export function debrisVelocity(spec, elevation, speed) {
  return { x: Math.cos(elevation) * speed * spec.debrisSideways, y: -Math.sin(elevation) * speed };
}

/** @param {Game} game @param {Machine} machine @returns {Effect[]} */
function debrisOf(game, machine) {
  const from = centreOf(game, machine);
  const random = seededRandom(game.seed, `debris ${machine.id}`);
  return Array.from({ length: 28 }, () => {
    const elevation = randomBetween(random, 0.3, 2.84);
    const { x, y } = debrisVelocity(game.spec, elevation, randomBetween(random, 4, 10));
    const picture = randomItem(random, ["cog", "flame", "flame", "star"]);
    /** @type {Effect["paint"]} */
    const paint = (brush, age) => {
      const t = age * EXPLOSION_SECONDS;
      const at = { x: from.x + x * t, y: from.y + y * t + (GRAVITY * t * t) / 2 };
      brush.stamp(picture, at, 0.8, x * t);
    };
    return { layer: "over", age: 0, seconds: EXPLOSION_SECONDS, paint };
  });
}

/** @param {Game} game @param {GameEvent} event @returns {Effect[]} */
function effectsOf(game, event) {
  if (event.type === "exploded") return debrisOf(game, event.machine);
  if (event.type !== "taken") return [];
  const { kind, cell, heading } = event;
  /** @type {Effect["paint"]} */
  const paint = (brush, age) => brush.stamp(kind, toward(middleOf(cell), heading, age), ITEM_SIZE);
  return [{ layer: "under", age: 0, seconds: 0.2, paint }];
}

export class Effects {
  /** @type {Effect[]} */
  playing = [];

  /** @param {Game} game @param {GameEvent[]} events @param {number} seconds Since the last call. */
  advance(game, events, seconds) {
    for (const effect of this.playing) effect.age += seconds / effect.seconds;
    const fresh = events.flatMap((event) => effectsOf(game, event));
    this.playing = [...this.playing.filter(({ age }) => age < 1), ...fresh].slice(-MAX_EFFECTS);
  }

  /** @param {Brush} brush @param {Effect["layer"]} layer */
  paint(brush, layer) {
    for (const { age, paint } of this.playing.filter((effect) => effect.layer === layer)) {
      brush.pen.globalAlpha = Math.min(1, 4 * (1 - age));
      paint(brush, age);
    }
    brush.pen.globalAlpha = 1;
  }
}
