// Every yen passes through here, so the settlement always adds up.

/** @import { Game, Line, Machine } from "./types.js" */

/** In the order of the settlement. @type {Record<Line, string>} */
export const LINE_NAMES = {
  chicks: "Chicks shipped",
  sausages: "Sausages shipped",
  mixer: "Mixer direct sales",
  scrap: "Shredder wins",
  bonuses: "Contracts filled",
  grant: "Grant",
  refunds: "Equipment sold",
  wrong: "Wrong cargo",
  spoiled: "Non-chicks in the Mixer",
  imports: "Imports",
  building: "Building",
  repairs: "Repairs",
  missed: "Contracts missed",
  rent: "Rent",
};

/** @type {Line[]} */
const TRADE_LINES = [
  "chicks",
  "sausages",
  "mixer",
  "scrap",
  "bonuses",
  "wrong",
  "spoiled",
  "imports",
];

/** @param {number} amount */
export function yenText(amount) {
  return `${amount < 0 ? "−" : ""}¥${Math.abs(amount).toLocaleString("en-US")}`;
}

/** @param {Game} game @param {Line} line @param {number} yen */
export function addToLedger(game, line, yen, count = 1) {
  if (yen === 0) return;
  const entry = game.ledger[line] ?? { count: 0, yen: 0 };
  game.ledger[line] = { count: entry.count + count, yen: entry.yen + yen };
  game.cash += yen;
}

/**
 * Rounds to the nearest yen, and reports the payment as an event.
 * @param {Game} game @param {Machine} machine @param {Line} line @param {number} amount
 * @param {number} [times] The lottery's multiplier.
 */
export function addSaleOrFine(game, machine, line, amount, times = 1) {
  const yen = Math.round(amount * times);
  addToLedger(game, line, yen);
  game.events.push({ type: "paid", machine, yen, times });
}

/** What the day's trade made, before building, missed contracts and rent. @param {Game} game */
export function incomeToday(game) {
  return TRADE_LINES.reduce((sum, line) => sum + (game.ledger[line]?.yen ?? 0), 0);
}

/** @param {Game} game */
export function addDayToTotals({ ledger, totals }) {
  for (const [name, { count, yen }] of Object.entries(ledger)) {
    const line = /** @type {Line} */ (name);
    totals[line] = {
      count: count + (totals[line]?.count ?? 0),
      yen: yen + (totals[line]?.yen ?? 0),
    };
  }
}

/**
 * Where the money of the settled days came from and went, from the greatest gain to the greatest
 * cost. With the starting cash, it adds up to the last settlement's.
 * @param {Game} game
 * @returns {{ line: Line | "earlier", name: string, count: number, yen: number }[]}
 */
export function earningsOf({ totals, history, spec }) {
  const lines = /** @type {Line[]} */ (Object.keys(LINE_NAMES)).flatMap((line) => {
    const entry = totals[line];
    return entry ? { line, name: LINE_NAMES[line], ...entry } : [];
  });
  // A save of format 1 did not itemise its past.
  const gained = (history.at(-1)?.cash ?? spec.startCash) - spec.startCash;
  const yen = lines.reduce((rest, entry) => rest - entry.yen, gained);
  const earlier = { line: /** @type {const} */ ("earlier"), name: "Earlier days", count: 1, yen };
  return [...lines, ...(yen ? [earlier] : [])].sort((a, b) => b.yen - a.yen);
}

/** @param {Game} game @param {number} paid @param {boolean} used */
export function refundOf(game, paid, used) {
  return used ? Math.floor(paid * game.spec.usedRefund) : paid;
}

/** @deprecated Use `addToLedger`. */
export const book = addToLedger;

/** @deprecated Use `addSaleOrFine`. */
export const payOut = addSaleOrFine;
