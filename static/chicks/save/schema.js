// The fields of a saved game, and the range of each.

import { TILE } from "../sim/belts.js";
import { ticksPerDay } from "../sim/day.js";
import { WORLD } from "../sim/grid.js";
import { LINE_NAMES } from "../sim/ledger.js";
import { LATEST_EDITION, MODE_NAMES, specFor } from "../sim/modes.js";
import {
  aFlag,
  aNumber,
  aText,
  aWhole,
  keyOf,
  listOf,
  oneOf,
  orNull,
  recordOf,
  someOf,
} from "./shape.js";

/** @import { Spec } from "../sim/types.js" */

/** Rent ends any game long before this. */
const LAST_DAY = 1000;

/** @param {Spec} spec */
export function gameReader(spec) {
  const cells = WORLD ** 2;
  const ticks = ticksPerDay({ spec });
  const cell = aWhole(0, cells - 1);
  const direction = aWhole(0, 3);
  const count = aWhole(0);
  const kind = keyOf(spec.items);
  const random = recordOf({ state: aWhole(0, 2 ** 32 - 1) });
  const ordered = aWhole(0, spec.imports.perDay);
  const item = recordOf({
    kind,
    quality: aNumber(spec.quality.min, spec.quality.max),
    heading: direction,
    at: aWhole(0, TILE),
    moved: aWhole(0, TILE),
  });
  const belt = recordOf({
    cell,
    type: oneOf(/** @type {const} */ (["belt", "boost"])),
    exits: listOf(direction, 4, 1),
    mode: oneOf(/** @type {const} */ (["alternate", "fixed", "overflow"])),
    lastIn: direction,
    lastOut: direction,
    used: aFlag,
    items: listOf(item, 2),
  });
  const machine = recordOf({
    id: aWhole(1),
    type: keyOf(spec.machines),
    cell,
    turn: direction,
    paid: count,
    used: aFlag,
    today: count,
    wear: aWhole(0, spec.wear.breakdown),
    brokeOn: aWhole(0, LAST_DAY),
    overhauled: aFlag,
    level: aWhole(1, LAST_DAY),
    timer: aWhole(-spec.day.tickMs, spec.day.seconds * 1000),
    held: listOf(item, spec.meatPerSausage),
    trays: listOf(listOf(item, 1), 2),
    kind,
    swapped: aFlag,
    boost: aWhole(0, spec.mochi.maxSeconds * 1000),
    pulses: listOf(count, 12 * ticks),
    order: recordOf({ coal: ordered, mochi: ordered }),
    due: listOf(recordOf({ tick: aWhole(0, ticks), kind }), spec.imports.perDay),
    worker: orNull(
      recordOf({ target: count, path: listOf(cell, cells, 1), walked: count, repaired: count }),
    ),
  });
  const day = aWhole(1, LAST_DAY);
  const contract = recordOf({
    goods: keyOf(spec.contracts.goods),
    count: aWhole(1),
    bonus: count,
    fine: count,
    from: day,
    due: day,
    delivered: count,
    filledOn: aWhole(0, LAST_DAY),
  });
  const { cards } = specFor(spec, "standard");
  const ledger = someOf(LINE_NAMES, recordOf({ count, yen: aWhole() }));
  return recordOf({
    seed: aText(100),
    mode: keyOf(MODE_NAMES),
    // Format 2 had none.
    edition: (value, path) => aWhole(1, LATEST_EDITION)(value ?? 1, path),
    day,
    phase: oneOf(/** @type {const} */ (["build", "run", "cards", "bankrupt"])),
    tick: aWhole(0, ticks),
    cash: aWhole(),
    nextId: aWhole(1, 2 ** 32),
    random: recordOf({ eggs: random, scrap: random }),
    lots: listOf(cell, cells, spec.land.startLots ** 2),
    rocks: listOf(cell, cells),
    belts: listOf(belt, cells),
    wires: listOf(recordOf({ cell, type: keyOf(spec.wires), used: aFlag }), cells),
    bridges: listOf(recordOf({ cell, turn: aWhole(0, 1), used: aFlag }), cells),
    machines: listOf(machine, cells),
    cards: someOf(cards, aWhole(0, LAST_DAY)),
    offer: listOf(keyOf(cards), spec.cardsOffered),
    contracts: listOf(contract, LAST_DAY),
    ledger,
    totals: ledger,
    history: listOf(recordOf({ income: aWhole(), rent: count, cash: aWhole() }), LAST_DAY),
    lost: listOf(keyOf(spec.machines), cells),
    tally: recordOf({ made: count, gone: count }),
  });
}
