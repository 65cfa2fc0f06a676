/** @import { Scene } from "../play.js" */
/** @import { Spec } from "../rules/grid.js" */
import { find, setText } from "../../kit/page.js";
import { heldFace } from "../rules/aim.js";
import { rotationsOf } from "../rules/fences.js";
import { phaseOf, placeFault, retractRoll, roundsLeft, tallyGame } from "../rules/game.js";
import { turningPoint } from "../solver/review.js";
import { dieArt, fencePicture } from "./art.js";
import { createBoardView } from "./board.js";
import { hideNotice } from "./notice.js";
import { closeRecent } from "./recent.js";
import { drawReview } from "./review.js";
import { outcomeWords } from "./review-words.js";
import { fillSettings } from "./settings.js";
import { drawSheet } from "./sheet.js";
import { drawTrack } from "./track.js";
import { boardWords, kindWords, previewWords, statusWords } from "./words.js";

const NEXT_LABELS = {
  roll: "Roll",
  place: "Place",
  over: "",
  searching: "Stop looking",
  best: "Back to my game",
};

/**
 * Text that is right already is left alone, or a screen reader would say it again.
 * @param {string} selector @param {string | number} text
 */
function setGameText(selector, text) {
  setText(find(`.sheep ${selector}`), text);
}

/** @param {string} action */
function buttonFor(action) {
  return find(`[data-action="${action}"]`);
}

/**
 * Not `disabled`, which would drop the keyboard's focus.
 * @param {string} action @param {unknown} enabled
 */
function setEnabled(action, enabled) {
  buttonFor(action).setAttribute("aria-disabled", `${!enabled}`);
}

/** @param {Spec} spec @param {Scene} scene */
function drawScores(spec, { game, best, record, unsaved }) {
  setGameText("[data-mode]", `${kindWords(spec, game)}${unsaved ? " · not saved" : ""}`);
  setGameText("[data-score]", tallyGame(spec, game).score);
  setGameText("[data-rounds-left]", roundsLeft(spec, game));
  setGameText("[data-record]", record ?? "–");
  setGameText("[data-record-name]", game.secondGo && !game.practice ? "Best 2nd go" : "Your best");

  const verdict = best?.proved ? "proved best" : "best found";
  setGameText("[data-verdict]", best ? verdict : "possible");
  const answer = find("[data-answer]");
  setText(answer, best?.score ?? "?");
  answer.toggleAttribute("data-best", Boolean(best));
  if (best) answer.dataset.proved = `${best.proved}`;
  else delete answer.dataset.proved;
}

/** @param {Spec} spec @param {Scene} scene */
function drawControls(spec, { game, phase, place, prospects }) {
  const placing = phase === "place";
  const entering = phase === "roll" && !game.setup.dice;
  const over = phaseOf(spec, game) === "over";
  const focused = document.activeElement;
  find(".sheep").classList.toggle("finished", over);
  find(".lessons").hidden = !over;
  buttonFor("pass").hidden = over;
  find(".hand").hidden = entering;
  find(".faces").hidden = !entering;
  buttonFor("reroll").hidden = Boolean(game.setup.dice);
  buttonFor("rotate").hidden = over;
  // New game is not where Roll was, or a player in the rhythm of the game would skip its end.
  buttonFor("again").hidden = !over;
  buttonFor("share").hidden = phase !== "over";
  buttonFor("next").hidden = phase === "over";
  if (focused?.closest(".sheep [hidden]")) find(".meadow").focus({ preventScroll: true });

  buttonFor("table").setAttribute("aria-pressed", `${!game.setup.dice}`);
  setGameText('[data-action="next"]', placing && !place ? "Pass" : NEXT_LABELS[phase]);
  setEnabled("next", !(place && placeFault(spec, game, place)));
  setEnabled("review", prospects);
  setEnabled("retry", turningPoint(prospects ?? []));
  setEnabled("rotate", place);
  setEnabled("pass", placing);
  setEnabled("undo", game.moves.length > 0);
  setEnabled("reroll", retractRoll(game) !== game);
  setEnabled("redo", game.undone.length > 0);
}

/** @param {Spec} spec @param {Scene} scene @param {boolean} dieChanged */
function drawHand(spec, { game, phase, place }, dieChanged) {
  const face = phase === "place" ? heldFace(game) : 0;
  if (dieChanged) find("[data-die]").replaceChildren(...(face ? [dieArt(face)] : []));
  const held = face ? [fencePicture(rotationsOf(spec, face)[place?.turn ?? 0])] : [];
  find("[data-held]").replaceChildren(...held);
}

/** @param {Spec} spec */
function drawLegends(spec) {
  for (const { face, path } of spec.fences) {
    for (const legend of document.querySelectorAll(`[data-legend="${face}"]`)) {
      const [die, fence] = legend.querySelectorAll("svg");
      die.append(dieArt(face));
      fence.append(fencePicture(path));
    }
  }
}

/** @param {Spec} spec */
export function createView(spec) {
  const drawBoard = createBoardView(spec);
  /** @type {Scene | null} */
  let last = null;
  drawLegends(spec);

  return (/** @type {Scene} */ scene) => {
    const gameChanged = scene.game !== last?.game;
    if (gameChanged) {
      hideNotice();
      closeRecent();
    }
    const { setup } = scene.game;
    if (setup !== last?.game.setup) {
      fillSettings(spec, setup);
      drawSheet(spec, setup);
      find(".sheep").dataset.rules = setup.mode;
    }
    find(".sheep").dataset.phase = scene.phase;
    drawBoard(scene);
    drawScores(spec, scene);
    drawTrack(spec, scene);
    drawControls(spec, scene);
    drawHand(spec, scene, gameChanged || scene.phase !== last?.phase);
    const [headline, detail] = statusWords(spec, scene);
    setGameText("[data-headline]", headline);
    setGameText("[data-detail]", detail);
    const [outcome, turn] = outcomeWords(spec, scene);
    setGameText("[data-outcome]", outcome);
    setGameText("[data-turning]", turn);
    setGameText("[data-preview]", previewWords(spec, scene));
    setGameText("#sheep-board", boardWords(spec, scene));
    drawReview(spec, scene, last);
    last = scene;
  };
}
