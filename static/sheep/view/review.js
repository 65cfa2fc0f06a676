// The player's game and the best one that was still in reach, side by side, round by round.

/** @import { Play } from "../play.js" */
/** @import { Move } from "../rules/game.js" */
import { find } from "../../kit/page.js";
import { fencePath } from "../rules/fences.js";
import { fencesFrom } from "../rules/game.js";
import { tallyPens } from "../rules/pens.js";
import { bestFromRound, costOfRound } from "../solver/review.js";
import { dieArt, fenceArt } from "./art.js";
import { enableButtons, fillTexts, htmlElement } from "./elements.js";
import { drawStillBoard } from "./layers.js";
import { outcomeWords, ownCaption, roundWords } from "./review-words.js";
import { group } from "./svg.js";

/**
 * A whole game as it stands after a round, with what is to come dotted in.
 * @param {Play} play @param {Element} svg @param {Move[]} moves
 * @param {Move} [better] Another place for this round's fence.
 */
function drawLine({ spec, game, reviewRound: round }, svg, moves, better) {
  const { board, mode } = game.setup;
  /** @type {(from: number, to?: number) => number[][][]} */
  const fences = (from, to) => fencesFrom(spec, game.rolls.slice(from), moves.slice(from, to));
  drawStillBoard(svg, board, tallyPens(spec.modes[mode], board, fences(0)).pens, true, [
    group("to-come", ...fenceArt(fences(round))),
    ...fenceArt(fences(0, round - 1)),
    group("newest", ...fenceArt(fences(round - 1, round))),
    group("better", ...fenceArt(better ? [fencePath(spec, game.rolls[round - 1], better)] : [])),
  ]);
}

/** A button for each round, with the score that was still possible after it. @param {Play} play */
function roundButtons({ game, analysis: { prospects } }) {
  return game.moves.map((_, index) => {
    const round = index + 1;
    const possible = prospects?.[round]?.score;
    const button = htmlElement("button", {
      className: costOfRound(prospects ?? [], round) ? "costly" : "",
      textContent: `${possible ?? "?"}`,
      ariaLabel: `Round ${round}: ${possible ?? "not known what was"} still possible`,
    });
    button.dataset.round = `${round}`;
    return button;
  });
}

/** @param {Play} play */
export function drawReview(play) {
  const { game, reviewRound: round } = play;
  const { best, prospects } = play.analysis;
  const dialog = /** @type {HTMLDialogElement} */ (find(".sheep .review"));
  if (!round || !best || !prospects) return dialog.close();

  const rounds = find(".rounds", dialog);
  if (!dialog.open) rounds.replaceChildren(...roundButtons(play));
  for (const [index, button] of [...rounds.children].entries()) {
    button.ariaCurrent = `${index + 1 === round && "step"}`;
  }
  const own = prospects[round]?.moves ?? game.moves;
  // Both boards have the same purple fence, so the right one is the best from this round on.
  const ideal = bestFromRound(prospects, round) ?? best;
  const better = costOfRound(prospects, round) > 0 ? ideal.moves[round - 1] : null;
  drawLine(play, find(".own svg", dialog), own, better);
  drawLine(play, find(".ideal svg", dialog), ideal.moves);
  find("[data-round-die]", dialog).replaceChildren(dieArt(game.rolls[round - 1]));

  const [title, story] = roundWords(play);
  const bestName = best.proved ? "Best game" : "Best found";
  fillTexts({
    "review-title": outcomeWords(play)[0],
    "own-caption": ownCaption(play),
    "ideal-caption": `${ideal.score < best.score ? "Best from here" : bestName}: ${ideal.score}`,
    "round-title": title,
    "round-story": story,
    "retry-label": `Try again from round ${round}`,
  });
  enableButtons({ earlier: round > 1, later: round < game.moves.length });
  if (!dialog.open) dialog.showModal();
}
