// The shape of a round. Distances are pixels from the pasture's top left; times are seconds.

import { randomBetween } from "../../kit/random.js";

/**
 * @typedef {typeof import("../spec.json")} Spec
 * @typedef {import("../../kit/random.js").Random} Random
 * @typedef {"goat" | "chicken" | "turkey"} HerdKind
 * @typedef {HerdKind | "cat"} AnimalKind
 * @typedef {"pig" | "macaw"} VisitorKind
 * @typedef {HerdKind | VisitorKind} ScoringKind
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ width: number, height: number }} Size
 *
 * @typedef {Point & { id: number, radius: number, scale: number, filter: string,
 *   headingRight: boolean }} Figure
 * @typedef {Figure & { kind: AnimalKind, waypoint: Point, dartLeft: number, route: Random }} Animal
 * @typedef {Figure & { kind: VisitorKind, lane: number, progress: number, crossSeconds: number,
 *   taps: number }} Visitor
 * @typedef {Animal | Visitor} Sprite
 */

/**
 * @typedef {object} Round
 * @property {Spec} spec
 * @property {string} seed
 * @property {Size} pasture
 * @property {number} score
 * @property {number} timeLeft
 * @property {number} elapsed Time played, which a cat does not change.
 * @property {number | null} clearedAt
 * @property {Record<ScoringKind | "cat", number>} tally Penned; for Buster and the cats, tapped.
 * @property {Record<AnimalKind, number>} waiting
 * @property {Animal[]} animals
 * @property {Record<VisitorKind, Visitor | null>} visitors
 * @property {Record<VisitorKind | "dog", number> & { spawns: number[] }} timers Countdowns.
 * @property {number} dogAssists
 * @property {number} lastId
 * @property {Record<VisitorKind | "dog" | "dogChoice" | "draw" | "delay" | "dart" | "squawk",
 *   Random>} dice
 */

/**
 * What the rules report, for the view to tell and show.
 * @typedef {{ type: "started" | "cleared" | "ended" }
 *   | { type: "penned", sprite: Sprite, points: number, dog?: string }
 *   | { type: "squawked", sprite: Sprite, points: number, words: string }
 *   | { type: "nudged", sprite: Sprite, tapsLeft: number }
 *   | { type: "arrived" | "crossed" | "bothered", sprite: Sprite }} Happening
 */

/** @type {HerdKind[]} */
export const HERD_KINDS = ["goat", "chicken", "turkey"];

/** @type {VisitorKind[]} */
export const VISITOR_KINDS = ["pig", "macaw"];

/** @param {Round} round */
export function isOver(round) {
  return round.timeLeft === 0;
}

/** @param {Round} round @returns {Sprite[]} */
export function spritesOf(round) {
  return [...round.animals, ...VISITOR_KINDS.flatMap((kind) => round.visitors[kind] ?? [])];
}

/**
 * Counts one of `kind` and gives the points it earned.
 * @param {Round} round @param {ScoringKind} kind
 */
export function award(round, kind) {
  const { points } = round.spec.cast[kind];
  round.tally[kind] += 1;
  round.score += points;
  return points;
}

/** @param {Random} random @param {number[]} range A [low, high] of the spec. */
export function rollRange(random, [low, high]) {
  return randomBetween(random, low, high);
}
