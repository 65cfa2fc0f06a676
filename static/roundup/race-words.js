// What is said of a run: as a dare, as a boast, and against a rival.

import { secondsText } from "./narration.js";
import { judge } from "./rules/race.js";

/** @import { Rival } from "./play.js" @import { Standing } from "./rules/race.js" */

/** @param {Standing} result @param {boolean} byKeys */
export function boast({ score, clearedAt }, byKeys) {
  const cleared = clearedAt === null ? "" : ` and cleared the herd in ${secondsText(clearedAt)}`;
  return `I scored ${score} in Goat Roundup${cleared}${byKeys ? ", by keys" : ""}.`;
}

/**
 * What a run that answers a friend's challenge says of it.
 * @param {Standing} mine @param {Rival} rival
 */
export function answer(mine, { result }) {
  const { margin } = judge(mine, result);
  const mark = result.clearedAt === null ? `${result.score} points` : secondsText(result.clearedAt);
  return `That ${margin > 0 ? "beats" : margin < 0 ? "does not beat" : "ties"} the challenge of ${mark}.`;
}

/** A headline and its small print. @param {Rival} rival */
export function dare({ result: { score, clearedAt }, run }) {
  const points = `${score} points${run.byKeys ? ", by keys" : ""}`;
  if (clearedAt === null) return [`Beat ${score}`, `Your rival scored ${points}.`];
  return [
    `Beat ${secondsText(clearedAt)}`,
    `Your rival scored ${points}. First to pen the whole herd wins.`,
  ];
}

/** @param {Standing} mine @param {Rival} rival */
export function verdict(mine, { result, isOwn }) {
  const { by, margin } = judge(mine, result);
  if (margin === 0) return "A dead heat.";
  const size = Math.abs(margin);
  const how = {
    clearing: "clearing the herd",
    seconds: secondsText(size),
    points: `${size} points`,
  };
  const won = isOwn ? "You beat your best round" : "You win";
  const lost = isOwn ? "Your best round wins" : "Your rival wins";
  const outscored = margin * (mine.score - result.score) < 0;
  return `${margin > 0 ? won : lost} by ${how[by]}${outscored ? ", though not on points" : ""}.`;
}

/**
 * Who leads in mid-round, by the measure that will decide the race.
 * @param {Standing} mine
 * @param {Standing} theirs So far.
 * @param {Rival} rival
 */
export function leadOf(mine, theirs, { result }) {
  const { by, margin } = judge(mine, theirs);
  if (by !== "points") return { margin, words: margin > 0 ? "Cleared first" : "Beaten to it" };
  const byHerd = result.clearedAt !== null && mine.loose > 0;
  const lead = byHerd ? theirs.loose - mine.loose : margin;
  const size = Math.abs(lead);
  const unit = `${byHerd ? "animal" : "point"}${size === 1 ? "" : "s"}`;
  const words = lead ? `${size} ${unit} ${lead > 0 ? "ahead" : "behind"}` : "Neck and neck";
  return { margin: lead, words };
}
