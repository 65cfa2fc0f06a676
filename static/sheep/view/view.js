/** @import { Play } from "../play.js" */
/** @import { Spec } from "../rules/grid.js" */
import { find, setText } from "../../kit/page.js";
import { heldFace } from "../rules/aim.js";
import { rotationsOf } from "../rules/fences.js";
import { placeFault, retractRoll, roundsLeft, tallyGame } from "../rules/game.js";
import { costliestRound } from "../solver/review.js";
import { dieArt, fencePicture } from "./art.js";
import { createBoardView } from "./board.js";
import { enableButtons, fillTexts } from "./elements.js";
import { hideNotice, showNotice } from "./messages.js";
import { damageWords, invitationWords, noteWords } from "./notes.js";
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

/** @param {Play} play */
function drawScores({ spec, game, record, unsaved, analysis: { best } }) {
  const verdict = best?.proved ? "proved best" : "best found";
  fillTexts({
    mode: `${kindWords(spec, game)}${unsaved ? " · not saved" : ""}`,
    score: tallyGame(spec, game).score,
    "rounds-left": roundsLeft(spec, game),
    record: record ?? "–",
    "record-name": game.secondGo && !game.practice ? "Best 2nd go" : "Your best",
    verdict: best ? verdict : "possible",
    answer: best?.score ?? "?",
  });
  const answer = find("[data-answer]");
  answer.toggleAttribute("data-best", Boolean(best));
  if (best) answer.dataset.proved = `${best.proved}`;
  else delete answer.dataset.proved;
}

/** The stylesheet picks the buttons by the marks that this sets. @param {Play} play */
function drawControls({ spec, game, phase, place, isOver, analysis: { prospects } }) {
  const focused = document.activeElement;
  const root = find(".sheep");
  Object.assign(root.dataset, { phase, rules: game.setup.mode });
  root.classList.toggle("finished", isOver);
  root.classList.toggle("at-table", !game.setup.dice);
  if (root.contains(focused) && focused?.getClientRects().length === 0) {
    find(".meadow").focus({ preventScroll: true });
  }
  find("[data-action=table]").ariaPressed = `${!game.setup.dice}`;
  setText(find("[data-action=next]"), phase === "place" && !place ? "Pass" : NEXT_LABELS[phase]);
  enableButtons({
    next: !(place && placeFault(spec, game, place)),
    review: prospects,
    retry: costliestRound(prospects ?? []),
    rotate: place,
    pass: phase === "place",
    undo: game.moves.length > 0,
    reroll: retractRoll(game) !== game,
    redo: game.undone.length > 0,
  });
}

/** @param {Play} play @param {boolean} dieChanged */
function drawHand({ spec, game, phase, place }, dieChanged) {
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
  const drawBoard = createBoardView();
  /** @type {Pick<Play, "game" | "phase"> & { damage: string } | undefined} */
  let last;
  drawLegends(spec);

  return (/** @type {Play} */ play) => {
    const { game, phase } = play;
    if (game !== last?.game) {
      hideNotice();
      // An open list would go stale, and so would a question if another tab has played on.
      /** @type {HTMLDialogElement} */ (find(".sheep .question")).close();
      find(".recent").removeAttribute("open");
    }
    const damage = damageWords(play.store.damagedKeys);
    if (damage && damage !== last?.damage) showNotice(damage);
    setText(find("[data-invitation]"), invitationWords(game));
    find("[data-invitation]").hidden = !game.challenge;
    if (game.setup !== last?.game.setup) {
      fillSettings(spec, game.setup);
      drawSheet(spec, game.setup);
    }
    drawBoard(play);
    drawScores(play);
    drawTrack(play);
    drawHand(play, game !== last?.game || phase !== last.phase);
    const [headline, detail] = statusWords(play);
    const [outcome, lesson] = outcomeWords(play);
    const [preview, board] = [previewWords(play), boardWords(play)];
    fillTexts({ headline, detail, outcome, lesson, preview, board, note: noteWords(play) });
    drawReview(play);
    drawControls(play);
    last = { game, phase, damage };
  };
}
