// The row of boxes, one for each round, where the rolls are written as on the paper sheet.

/** @import { Scene } from "../play.js" */
/** @import { Spec } from "../rules/grid.js" */
import { find, setText } from "../../kit/page.js";
import { bringsWolf, roundLimit } from "../rules/game.js";
import { upTo } from "../rules/grid.js";
import { shownMoves } from "./shown.js";
import { riskWords } from "./words.js";

const BOXES_IN_A_ROW = 16;

/** @param {Spec} spec @param {Scene} scene @param {number} round @param {HTMLElement} box */
function drawRoundBox(spec, scene, round, box) {
  const { game, phase } = scene;
  const { setup } = game;
  const moves = shownMoves(scene);
  const rolls = phase === "best" ? (setup.dice ?? game.rolls) : game.rolls;
  const reached = round <= moves.length;
  // The best game knows the rolls to come, so one who practises may see those rolled before.
  const face = reached || game.practice ? rolls[round] : undefined;
  const risk = riskWords(spec, setup, round);

  let state = risk ? "risky" : "to come";
  if (face) state = reached ? "rolled" : "to come";
  if (moves[round] === null) state = "passed";
  if (face && bringsWolf(spec, setup, round, face)) state = "wolf";

  setText(box, face ?? risk);
  box.dataset.state = state;
  box.setAttribute("aria-label", `${face ?? risk} ${state}`.trim());
  const playing = phase === "roll" || phase === "place";
  if (playing && round === moves.length) box.setAttribute("aria-current", "step");
  else box.removeAttribute("aria-current");
}

/** @param {Spec} spec @param {Scene} scene */
export function drawTrack(spec, scene) {
  const rounds = roundLimit(scene.game.setup);
  const track = find(".track");
  track.style.setProperty("--boxes", `${Math.ceil(rounds / Math.ceil(rounds / BOXES_IN_A_ROW))}`);
  track.classList.toggle("crowded", rounds > BOXES_IN_A_ROW);
  if (track.children.length !== rounds) {
    track.replaceChildren(...upTo(rounds).map(() => document.createElement("li")));
  }
  for (const [round, box] of [...track.querySelectorAll("li")].entries())
    drawRoundBox(spec, scene, round, box);
}
