// Conveyors: their beds, the stripes that move along them, and the items that they carry.

import { beltSpeed, branchChoices, feedingSides, liveExits, TILE } from "../sim/belts.js";
import { opposite } from "../sim/grid.js";
import { across, middleOf, toward } from "./brush.js";

/** @import { Belt, BeltType, Game, Item, Kind } from "../sim/types.js" */
/** @import { Brush, Point } from "./brush.js" */
/** @typedef {ReturnType<typeof stripeTracks>[number]} Track */

export const ITEM_SIZE = 0.82;
const BELT_LOOKS = {
  belt: { bed: "#626b7b", stripe: "#a9b2c1" },
  boost: { bed: "#5a48c4", stripe: "#ffe45e" },
};
const BELT_TYPES = /** @type {BeltType[]} */ (Object.keys(BELT_LOOKS));

/** @param {Brush} brush @param {Game} game */
export function beltsInView(brush, game) {
  return [...game.belts.values()].filter((belt) => brush.isInView(belt.cell));
}

/** @param {Brush} brush @param {Game} game */
export function paintBeltBeds(brush, game) {
  const belts = beltsInView(brush, game);
  const beds = belts.map((belt) => {
    const middle = middleOf(belt.cell);
    const [first, ...others] = [...liveExits(game, belt), ...feedingSides(game, belt.cell)].map(
      (side) => toward(middle, side, 0.51),
    );
    const lines = others.length > 0 ? others.map((end) => [first, middle, end]) : [];
    const stub = [0.38, -0.38].map((reach) => toward(middle, belt.exits[0], reach));
    if (lines.length === 0) lines.push(first ? [first, middle] : stub, stub);
    return { type: belt.type, lines };
  });
  brush.pen.lineCap = "butt";
  const rims = beds.flatMap((bed) => bed.lines);
  brush.stroke(rims, "#2b2d35", 0.8);
  for (const type of BELT_TYPES) {
    const lines = beds.filter((bed) => bed.type === type).flatMap((bed) => bed.lines);
    brush.stroke(lines, BELT_LOOKS[type].bed, 0.66);
  }
  brush.pen.lineCap = "round";
  const deadEnds = belts.filter((belt) => liveExits(game, belt).length === 0);
  const stopBars = deadEnds.map(({ cell, exits: [exit] }) =>
    across(toward(middleOf(cell), exit, 0.4), exit, 0.36),
  );
  brush.stroke(stopBars, "#f0413a", 0.14);
}

/**
 * The stretches that stripes run along: like an item, a stripe belongs to the cell whose centre it
 * is approaching. A belt that nothing feeds gets one that stands still, to show its direction.
 * @param {Game} game @param {Belt[]} belts
 */
export function stripeTracks(game, belts) {
  return belts.flatMap(({ cell, type, exits }) => {
    const headings = feedingSides(game, cell).map(opposite);
    const fed = headings.length > 0;
    const end = middleOf(cell);
    return (fed ? headings : [exits[0]]).map((heading) => ({ end, type, heading, fed }));
  });
}

/**
 * How far a stripe has come along its tile.
 * @param {Game} game @param {BeltType} type @param {number} seconds
 */
export function stripeProgress(game, type, seconds) {
  return (0.75 + beltSpeed(game, type) * seconds) % 1;
}

/** @param {Brush} brush @param {Game} game @param {Track[]} tracks @param {number} seconds */
export function paintStripes(brush, game, tracks, seconds) {
  for (const type of BELT_TYPES) {
    const behind = stripeProgress(game, type, seconds) - 1;
    const chevrons = tracks
      .filter((track) => track.type === type)
      .map(({ end, heading, fed }) => {
        const tip = toward(end, heading, 0.1 + (fed ? behind : 0));
        const [left, right] = across(toward(tip, heading, -0.2), heading, 0.2);
        return [left, tip, right];
      });
    brush.stroke(chevrons, BELT_LOOKS[type].stripe, 0.09);
  }
}

/** @param {number} cell @param {Item} item @param {number} tickFraction */
export function itemPoint(cell, { heading, at, moved }, tickFraction) {
  return toward(middleOf(cell), heading, (at - moved * (1 - tickFraction)) / TILE - 1);
}

/** @param {Brush} brush @param {Belt[]} belts @param {number} tickFraction */
export function paintItems(brush, belts, tickFraction) {
  /** @type {Map<Kind, Point[]>} */
  const byKind = new Map();
  const qualityStars = [];
  for (const { cell, items } of belts) {
    for (const item of items) {
      const point = itemPoint(cell, item, tickFraction);
      if (!byKind.get(item.kind)?.push(point)) byKind.set(item.kind, [point]);
      if (item.quality > 1) qualityStars.push({ x: point.x + 0.3, y: point.y - 0.3 });
    }
  }
  for (const [kind, points] of byKind) brush.stampAll(kind, points, ITEM_SIZE);
  brush.stampAll("star", qualityStars, 0.4);
}

/**
 * One triangle for a fixed branch; small ones for the ways that take turns or overflow.
 * @param {Brush} brush @param {Game} game @param {Belt[]} belts
 */
export function paintBranches(brush, game, belts) {
  for (const belt of belts.filter(({ exits }) => exits.length > 1)) {
    const middle = middleOf(belt.cell);
    for (const [rank, exit] of branchChoices(game, belt).entries()) {
      const preferred = rank === 0 && belt.mode !== "alternate";
      if (belt.mode !== "fixed") {
        brush.triangle(toward(middle, exit, 0.3), exit, preferred ? "#ffd93b" : "#fffaf0", 0.18);
      } else if (preferred) brush.triangle(middle, exit, "#ffd93b", 0.32);
    }
  }
}
