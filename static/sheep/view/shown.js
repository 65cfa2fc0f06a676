/** @import { Scene } from "../play.js" */
/** @import { Spec } from "../rules/grid.js" */
import { fenceFaces, fencesFrom } from "../rules/game.js";

/**
 * The moves on show: the best ones while they are asked for, or else the player's.
 * @param {Scene} scene
 */
export function shownMoves({ game, phase, best }) {
  return phase === "best" && best ? best.moves : game.moves;
}

/** @param {Spec} spec @param {Scene} scene */
export function shownFences(spec, scene) {
  return fencesFrom(spec, fenceFaces(spec, scene.game), shownMoves(scene));
}
