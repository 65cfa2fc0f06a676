// Short animations: words that float up, items that slide into machines, and debris.

import { randomBetween, randomItem, seededRandom } from "../../kit/random.js";
import { middleOf, toward } from "./brush.js";
import { centreOf } from "./buildings.js";
import { ITEM_SIZE } from "./conveyors.js";
import { Payouts } from "./payouts.js";

/** @import { Random } from "../../kit/random.js" */
/** @import { Game, GameEvent, Spec } from "../sim/types.js" */
/** @import { Brush, Point } from "./brush.js" */

/**
 * @typedef {object} Effect
 * @property {number} age
 * @property {number} seconds How long it lasts.
 * @property {(brush: Brush, part: number) => void} paint `part` runs from 0 to 1.
 */

export const EXPLOSION_SECONDS = 1.5;
const MAX_EFFECTS = 150;
const GRAVITY = 14;

/**
 * In cells a second.
 * @param {Spec} spec
 * @param {number} angle Above the horizontal.
 * @param {number} speed
 */
export function debrisVelocity(spec, angle, speed) {
  return { x: Math.cos(angle) * speed * spec.debrisSideways, y: -Math.sin(angle) * speed };
}

/** @param {Spec} spec @param {Point} from @param {Random} random @returns {Effect} */
function debris(spec, from, random) {
  const { x, y } = debrisVelocity(
    spec,
    randomBetween(random, 0.3, 2.84),
    randomBetween(random, 4, 10),
  );
  const picture = randomItem(random, ["cog", "flame", "flame", "star"]);
  return {
    age: 0,
    seconds: EXPLOSION_SECONDS,
    paint(brush, part) {
      const t = part * EXPLOSION_SECONDS;
      brush.stamp(
        picture,
        { x: from.x + x * t, y: from.y + y * t + (GRAVITY * t * t) / 2 },
        0.8,
        x * t,
      );
    },
  };
}

/** @param {string} text @param {Point} from @param {string} plate @returns {Effect} */
function floatingText(text, from, plate) {
  return {
    age: 0,
    seconds: 1.2,
    paint: (brush, part) =>
      brush.label(text, { x: from.x, y: from.y - 0.4 - 1.4 * part }, { plate, pixels: 13 }),
  };
}

/** @param {Game} game @param {GameEvent} event @returns {Effect[]} */
function machineEffectsOf(game, event) {
  if (event.type === "taken" || event.type === "paid") return [];
  const centre = centreOf(game, event.machine);
  if (event.type === "mended") return [floatingText("Mended", centre, "#25702f")];
  if (event.type === "broke") return [floatingText("Broken!", centre, "#c2281e")];
  const random = seededRandom(game.seed, `debris ${event.machine.id}`);
  return Array.from({ length: 28 }, () => debris(game.spec, centre, random));
}

/** @param {GameEvent} event @returns {Effect[]} */
function intakeEffectsOf(event) {
  if (event.type !== "taken") return [];
  const { kind, cell, heading } = event;
  /** @type {Effect["paint"]} */
  const paint = (brush, part) =>
    brush.stamp(kind, toward(middleOf(cell), heading, part), ITEM_SIZE);
  return [{ age: 0, seconds: 0.2, paint }];
}

export class Effects {
  /** Painted before the machines, and after them. @type {Record<"under" | "over", Effect[]>} */
  #layers = { under: [], over: [] };
  #payouts = new Payouts();

  get busy() {
    return this.#layers.under.length + this.#layers.over.length > 0 || this.#payouts.busy;
  }

  /** @param {Game} game @param {GameEvent[]} events @param {number} seconds Since the last call. */
  advance(game, events, seconds) {
    /** @param {Effect[]} old @param {Effect[]} fresh */
    const renew = (old, fresh) => {
      for (const effect of old) effect.age += seconds;
      return [...old.filter((effect) => effect.age < effect.seconds), ...fresh].slice(-MAX_EFFECTS);
    };
    this.#payouts.advance(game, events, seconds);
    this.#layers = {
      under: renew(this.#layers.under, events.flatMap(intakeEffectsOf)),
      over: renew(
        this.#layers.over,
        events.flatMap((event) => machineEffectsOf(game, event)),
      ),
    };
  }

  /** @param {Brush} brush @param {"under" | "over"} layer */
  paint(brush, layer) {
    for (const { age, seconds, paint } of this.#layers[layer]) {
      brush.pen.globalAlpha = Math.min(1, 4 * (1 - age / seconds));
      paint(brush, age / seconds);
    }
    brush.pen.globalAlpha = 1;
    if (layer === "over") this.#payouts.paint(brush);
  }
}
