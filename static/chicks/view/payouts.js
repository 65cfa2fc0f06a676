// The amounts that float up from machines. What comes while one is showing adds up to the next.

import { yenText } from "../sim/ledger.js";
import { centreOf } from "./buildings.js";

/** @import { Game, GameEvent } from "../sim/types.js" */
/** @import { Brush, Point } from "./brush.js" */
/** @typedef {{ yen: number, times: number, isBonus: boolean, from: Point, age: number }} Payout */

const PAYOUT_SECONDS = 0.9;
const BONUS_LINGERS = 3;
const PAYOUT_PIXELS = { text: 13, line: 19, rise: 16 };

/** @param {Payout} payout */
function payoutText({ yen, times, isBonus }) {
  if (isBonus) return `Contract filled! +${yenText(yen)}`;
  return `${yen > 0 ? "+" : ""}${yenText(yen)}${times > 1 ? ` (${times}× win!)` : ""}`;
}

export class Payouts {
  /** By machine, with its takings, fines and bonuses apart. @type {Map<string, Payout>} */
  #showing = new Map();
  /** @type {Map<string, Payout>} */
  #waiting = new Map();

  get busy() {
    return this.#showing.size > 0;
  }

  /** @param {Game} game @param {GameEvent[]} events @param {number} seconds Since the last call. */
  advance(game, events, seconds) {
    for (const event of events) {
      if (event.type !== "paid") continue;
      const isBonus = event.contract !== undefined;
      const key = `${event.machine.id} ${event.yen > 0} ${isBonus}`;
      const { yen = 0, times = 1 } = this.#waiting.get(key) ?? {};
      this.#waiting.set(key, {
        yen: yen + event.yen,
        times: Math.max(times, event.times),
        isBonus,
        from: centreOf(game, event.machine),
        age: 0,
      });
    }
    for (const [key, payout] of this.#showing) {
      payout.age += payout.isBonus ? seconds / BONUS_LINGERS : seconds;
      if (payout.age >= PAYOUT_SECONDS) this.#showing.delete(key);
    }
    for (const [key, payout] of this.#waiting) {
      if (this.#showing.has(key)) continue;
      this.#showing.set(key, payout);
      this.#waiting.delete(key);
    }
  }

  /** A label that would cover an older one goes above it. @param {Brush} brush */
  paint(brush) {
    const { scale } = brush.camera;
    const { text: pixels, line, rise } = PAYOUT_PIXELS;
    /** @type {{ x: number, y: number, width: number }[]} */
    const placed = [];
    for (const payout of this.#showing.values()) {
      const [text, part] = [payoutText(payout), payout.age / PAYOUT_SECONDS];
      const [x, width] = [payout.from.x * scale, brush.labelWidth(text, pixels)];
      let y = (payout.from.y - 0.4) * scale - rise * part;
      for (const other of placed.sort((a, b) => b.y - a.y)) {
        const inColumn = Math.abs(other.x - x) < (other.width + width) / 2 + 1;
        if (inColumn && Math.abs(other.y - y) < line) y = other.y - line;
      }
      placed.push({ x, y, width });
      brush.pen.globalAlpha = Math.min(1, 4 * (1 - part));
      const plate = payout.yen > 0 ? "#25702f" : "#c2281e";
      brush.label(text, { x: x / scale, y: y / scale }, { plate, pixels });
    }
    brush.pen.globalAlpha = 1;
  }
}
