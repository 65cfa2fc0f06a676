// The player's game and the best one side by side, a round at a time.

/** @import { Scene } from "../play.js" */
/** @import { Move } from "../rules/game.js" */
/** @import { Spec } from "../rules/grid.js" */
import { find, setText } from "../../kit/page.js";
import { fencePath } from "../rules/fences.js";
import { fencesFrom } from "../rules/game.js";
import { tallyPens } from "../rules/pens.js";
import { mistakeIn } from "../solver/review.js";
import { dieArt, fenceArt } from "./art.js";
import { drawStillBoard } from "./layers.js";
import { outcomeWords, ownCaption, roundWords } from "./review-words.js";
import { group } from "./svg.js";

/**
 * A whole game as it stands after a round, with what is to come dotted in.
 * @param {Spec} spec
 * @param {Scene} scene
 * @param {Element} svg
 * @param {Move[]} moves
 * @param {Move} [better] Another place for this round's fence.
 */
function drawLine(spec, { game, reviewRound: round }, svg, moves, better) {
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

/**
 * A button for each round, with the score that was still possible after it.
 * @param {Scene} scene
 */
function roundButtons({ game, prospects }) {
  return game.moves.map((_, index) => {
    const round = index + 1;
    const possible = prospects?.[round]?.score;
    const button = document.createElement("button");
    button.type = "button";
    button.dataset.round = `${round}`;
    button.classList.toggle("costly", Boolean(mistakeIn(prospects ?? [], round)));
    button.textContent = `${possible ?? "?"}`;
    button.setAttribute(
      "aria-label",
      `Round ${round}: ${possible ?? "not known what was"} still possible`,
    );
    return button;
  });
}

/** @param {Spec} spec @param {Scene} scene @param {Scene | null} last */
export function drawReview(spec, scene, last) {
  const { game, best, prospects, reviewRound: round } = scene;
  const dialog = /** @type {HTMLDialogElement} */ (find(".sheep .review"));
  if (!round || !best || !prospects) return dialog.close();
  if (round === last?.reviewRound) return;

  const rounds = find(".rounds", dialog);
  if (!last?.reviewRound) rounds.replaceChildren(...roundButtons(scene));
  for (const [index, button] of [...rounds.children].entries()) {
    button.setAttribute("aria-current", `${index + 1 === round && "step"}`);
  }
  const own = prospects[round]?.moves ?? game.moves;
  drawLine(spec, scene, find(".own svg", dialog), own, mistakeIn(prospects, round)?.better);
  drawLine(spec, scene, find(".ideal svg", dialog), best.moves);
  find("[data-round-die]", dialog).replaceChildren(dieArt(game.rolls[round - 1]));

  const [title, story] = roundWords(scene);
  for (const [selector, text] of Object.entries({
    h2: outcomeWords(spec, scene)[0],
    ".own figcaption": ownCaption(spec, scene),
    ".ideal figcaption": `${best.proved ? "Best game" : "Best found"}: ${best.score}`,
    "[data-round-title]": title,
    "[data-round-story]": story,
    "[data-action=retry]": `Try again from round ${round}`,
  })) {
    setText(find(selector, dialog), text);
  }
  find("[data-action=earlier]").setAttribute("aria-disabled", `${round === 1}`);
  find("[data-action=later]").setAttribute("aria-disabled", `${round === game.moves.length}`);
  if (!dialog.open) dialog.showModal();
}
