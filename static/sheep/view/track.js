// The row of boxes, one for each round, where the rolls are written as on the paper sheet.

/** @import { Play } from "../play.js" */
import { find, setText } from "../../kit/page.js";
import { bringsWolf, roundLimit } from "../rules/game.js";
import { upTo } from "../rules/grid.js";
import { riskWords } from "./words.js";

const BOXES_IN_A_ROW = 16;

/** @param {Play} play @param {number} round @param {HTMLElement} box */
function drawRoundBox(play, round, box) {
  const { spec, game, phase, shownMoves: moves } = play;
  const { setup } = game;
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
  box.ariaLabel = `${face ?? risk} ${state}`.trim();
  const playing = phase === "roll" || phase === "place";
  box.ariaCurrent = playing && round === moves.length ? "step" : null;
}

/** @param {Play} play */
export function drawTrack(play) {
  const rounds = roundLimit(play.game.setup);
  const track = find(".track");
  track.classList.toggle("crowded", rounds > BOXES_IN_A_ROW);
  if (track.children.length !== rounds) {
    track.replaceChildren(...upTo(rounds).map(() => document.createElement("li")));
  }
  for (const [round, box] of [...track.querySelectorAll("li")].entries())
    drawRoundBox(play, round, box);
}
