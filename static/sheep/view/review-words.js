// What the review says. It claims only what the solver has proved.

/** @import { Play } from "../play.js" */
import { tallyGame } from "../rules/game.js";
import { costliestRound, costOfRound } from "../solver/review.js";
import { scoreWords } from "./words.js";

/** The two lines that end every game. @param {Play} play */
export function outcomeWords({ spec, game, isOver, analysis: { best, prospects } }) {
  if (!isOver) return ["", ""];
  const { score } = tallyGame(spec, game);
  if (!best) return [`You ${score}, best possible …`, "Looking for the best game…"];
  if (!best.proved) {
    return [`You ${score}, best found ${best.score}.`, "Not proved best, so no round is blamed."];
  }
  const scores = `You ${score}, best possible ${best.score}.`;
  if (score === best.score) return [scores, "Nobody could have done better."];
  if (!prospects) return [scores, "Looking for the costliest round…"];
  const costliest = costliestRound(prospects);
  if (!costliest) return [scores, "No round’s cost could be proved."];
  const cost = scoreWords(game, costliest.cost);
  // The rounds that are not proved share what was lost after the last that is.
  const mayBeOutdone = prospects[prospects.length - 1].score - score > costliest.cost;
  if (mayBeOutdone)
    return [scores, `Round ${costliest.round} cost ${cost}; later ones may have cost more.`];
  return [scores, `Round ${costliest.round} cost most: ${cost}.`];
}

/** @param {Play} play */
export function ownCaption({ spec, game, analysis: { prospects }, reviewRound }) {
  const prospect = reviewRound < game.moves.length && prospects?.[reviewRound];
  return prospect ? `Yours: at most ${prospect.score}` : `Yours: ${tallyGame(spec, game).score}`;
}

/** A title for the round on show, and what it did to the game. @param {Play} play */
export function roundWords({ game, analysis: { prospects }, reviewRound: round }) {
  if (!prospects?.[round]) {
    return [`Round ${round}.`, "The search could not prove what this round cost."];
  }
  const [before, after] = [prospects[round - 1], prospects[round]];
  const move = game.moves[round - 1] ? "blue fence" : "pass";
  const cost = costOfRound(prospects, round);
  if (!cost) {
    const reach = `${scoreWords(game, after.score)} stayed in reach.`;
    return [`Round ${round} cost nothing.`, `Your ${move} was as good as any: ${reach}`];
  }
  const instead = before.moves[round - 1] ? "The purple fence" : "A pass";
  return [
    `Round ${round} cost ${scoreWords(game, cost)}.`,
    `Your ${move} left ${after.score} at most. ${instead} would have kept ${before.score} in reach.`,
  ];
}
