// Moves items: along belts, through branches and merges, and into machines.

import { TILE } from "./belts.js";
import { acceptsItem, consumesAtOnce, takeItem } from "./intake.js";
import { networkOf } from "./lanes.js";

/** @import { Lane, Link } from "./lanes.js" */
/** @import { Game } from "./types.js" */

/**
 * How far a lane's leading item may go before it crowds one that has left.
 * @param {Lane} lane @param {number} gap
 */
function headroom(lane, gap) {
  let limit = TILE;
  for (let link = lane.link; link; link = link.other) {
    const ahead = link.lane?.items;
    if (!ahead?.length) continue;
    const last = ahead[ahead.length - 1];
    if (last.heading === link.direction) limit = Math.min(limit, last.at + TILE - gap);
  }
  return limit;
}

/** @param {Lane} lane @param {number} gap */
function slideItems(lane, gap) {
  let limit = headroom(lane, gap);
  for (const item of lane.items) {
    item.moved = Math.max(0, Math.min(lane.step, limit - item.at));
    item.at += item.moved;
    limit = item.at - gap;
  }
}

/**
 * Whether an item would get clear of a branch, and so not block its other ways: either there is
 * room even if all ahead stopped now, or the way ends in a machine that never keeps it waiting.
 * For an overflow branch, a way that slows down further on can be full all the same.
 * @param {Game} game @param {Link} way @param {number} gap
 */
function wouldClear(game, way, gap) {
  let slack = 0;
  for (
    let { lane, machine } = way;
    !machine || !consumesAtOnce(game, machine, way.from.items[0]);
  ) {
    if (!lane) return false;
    slack -= lane.items.length * gap;
    if (slack + headroom(lane, gap) >= gap) break;
    const { link } = lane;
    if (!link || link.other || (link.lane?.feeders ?? 0) > 1) return false;
    if (way.from.belt?.mode === "overflow" && link.lane && link.lane.step < lane.step) return false;
    slack += TILE;
    ({ lane, machine } = link);
  }
  return true;
}

/** @param {Game} game @param {Link} link @param {number} gap */
function isOpen(game, { from, lane, machine }, gap) {
  if (machine) return acceptsItem(game, machine, from.items[0]);
  return (lane?.items.at(-1)?.at ?? TILE) >= gap;
}

/**
 * How long a direction must wait, when turns go clockwise.
 * @param {number} direction @param {number} last
 */
function turnsAfter(direction, last) {
  return (direction - last + 3) % 4;
}

/**
 * The way out that the leading item takes now, if any.
 * @param {Game} game @param {Lane} lane @param {number} gap
 */
function chooseLink(game, { link, belt }, gap) {
  if (!link) return undefined;
  if (!link.other || !belt || belt.mode === "fixed")
    return isOpen(game, link, gap) ? link : undefined;
  const links = [link];
  for (let other = /** @type {Link | null} */ (link.other); other; other = other.other)
    links.push(other);
  if (belt.mode === "alternate") {
    links.sort(
      (a, b) => turnsAfter(a.direction, belt.lastOut) - turnsAfter(b.direction, belt.lastOut),
    );
  }
  return links.find((way) => isOpen(game, way, gap) && (!way.lane || wouldClear(game, way, gap)));
}

/**
 * Of the items that want to enter a merge, keeps the one whose turn it is.
 * @param {Lane} lane @param {Link} link
 */
function claimLane(lane, link) {
  const last = lane.belt?.lastIn ?? 0;
  if (!lane.claim || turnsAfter(link.direction, last) < turnsAfter(lane.claim.direction, last)) {
    lane.claim = link;
  }
}

/** @param {Game} game @param {Link} link @param {number} gap */
function handOver(game, { from, direction, lane, machine }, gap) {
  const item = from.items[0];
  from.items.shift();
  item.heading = direction;
  if (from.belt) from.belt.lastOut = direction;
  if (machine && from.belt) {
    game.events.push({ type: "taken", cell: from.belt.cell, heading: direction, kind: item.kind });
    takeItem(game, machine, item);
  } else if (lane?.belt) {
    const unspent = from.belt && item.moved > 0 ? from.step - item.moved : 0;
    item.at = Math.min(unspent, (lane.items.at(-1)?.at ?? TILE) - gap);
    item.moved = from.belt ? item.moved + item.at : 0;
    lane.items.push(item);
    lane.claim = null;
    lane.belt.lastIn = direction;
    lane.belt.used = true;
  }
}

/** @param {Game} game */
export function moveItems(game) {
  const gap = Math.round(game.spec.belts.spacing * TILE);
  const leaving = [];
  for (const lane of networkOf(game).lanes) {
    if (lane.items.length === 0) continue;
    if (lane.belt) slideItems(lane, gap);
    const link = (!lane.belt || lane.items[0].at === TILE) && chooseLink(game, lane, gap);
    if (!link) continue;
    if (link.lane) claimLane(link.lane, link);
    leaving.push(link);
  }
  for (const link of leaving) {
    if (link.lane ? link.lane.claim === link : isOpen(game, link, gap)) handOver(game, link, gap);
  }
}
