// The amounts and news that float up from machines. What comes while one shows adds up to the next.

import { yenText } from "../sim/ledger.js";
import { centreOf } from "./buildings.js";
import { PLATES } from "./labels.js";

/** @import { Game, GameEvent } from "../sim/types.js" */
/** @import { Point } from "./brush.js" */
/** @typedef {"paid" | "fined" | "bonus" | "mended" | "broke"} News */
/** @typedef {{ news: News, yen: number, times: number, from: Point, age: number }} Floater */

const FLOAT_SECONDS = { paid: 0.9, fined: 0.9, bonus: 2.7, mended: 1.2, broke: 1.2 };

/** @param {Floater} floater */
function floaterText({ news, yen, times }) {
  if (news === "mended") return "Mended";
  if (news === "broke") return "Broken!";
  if (news === "bonus") return `Contract filled! +${yenText(yen)}`;
  return `${yen > 0 ? "+" : ""}${yenText(yen)}${times > 1 ? ` (${times}× win!)` : ""}`;
}

export class FloatingLabels {
  /** By machine and kind of news. @type {Map<string, Floater>} */
  #showing = new Map();
  /** @type {Map<string, Floater>} */
  #waiting = new Map();

  /** Oldest first. */
  get labels() {
    return [...this.#showing.values()].map((floater) => {
      const { news, from, age } = floater;
      const plate = news === "fined" || news === "broke" ? PLATES.bad : PLATES.good;
      const at = { x: from.x, y: from.y - 0.4 - 0.8 * age };
      return {
        text: floaterText(floater),
        at,
        plate,
        pixels: 13,
        alpha: Math.min(1, 4 * (1 - age)),
      };
    });
  }

  /** @param {Game} game @param {GameEvent[]} events @param {number} seconds Since the last call. */
  advance(game, events, seconds) {
    for (const event of events) {
      if (event.type === "taken" || event.type === "exploded") continue;
      const { yen = 0, times = 1, contract } = event.type === "paid" ? event : {};
      const news = contract ? "bonus" : yen < 0 ? "fined" : event.type;
      const key = `${event.machine.id} ${news}`;
      const from = centreOf(game, event.machine);
      const old = this.#waiting.get(key) ?? { news, from, yen: 0, times, age: 0 };
      this.#waiting.set(key, { ...old, yen: old.yen + yen, times: Math.max(old.times, times) });
    }
    for (const [key, floater] of this.#showing) {
      floater.age += seconds / FLOAT_SECONDS[floater.news];
      if (floater.age >= 1) this.#showing.delete(key);
    }
    for (const [key, floater] of this.#waiting) {
      if (this.#showing.has(key)) continue;
      this.#showing.set(key, floater);
      this.#waiting.delete(key);
    }
  }
}
