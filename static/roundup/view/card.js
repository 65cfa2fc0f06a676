// The card that sums up a finished round.

import { find, setText } from "../../kit/page.js";
import { secondsText } from "../narration.js";
import { verdict } from "../race-words.js";
import { judge, standingOf } from "../rules/race.js";
import { HERD_KINDS, VISITOR_KINDS } from "../rules/state.js";
import { offerSharing } from "./sharing.js";

/** @typedef {{ best: number, newBest: boolean, fastest: number | null }} Records */

/** A thumb is still tapping when time runs out, and must not land on Share. */
const SETTLE_MS = 700;

/** @param {HTMLElement} card @param {import("../play.js").Play} play @param {Records} records */
export function showCard(card, play, { best, newBest, fastest }) {
  const { round, run, rival, tapped } = play;
  const { spec, tally } = round;
  const result = standingOf(spec, run);
  const { score, loose, clearedAt } = result;
  const celebrate = newBest && tapped;
  /** @param {string} name @param {string | number} value */
  const setFigure = (name, value) => setText(find(`[data-card="${name}"]`, card), value);

  setFigure("score", score);
  setFigure("best", celebrate ? "New best!" : `Best ${best}`);
  setFigure("verdict", rival ? verdict(result, rival) : "");
  setFigure("note", run.byKeys ? "Played by keys." : tapped ? "" : "The dogs did all the work.");
  for (const kind of [...HERD_KINDS, ...VISITOR_KINDS]) {
    setFigure(`${kind}-count`, tally[kind]);
    setFigure(kind, tally[kind] * spec.cast[kind].points);
  }
  setFigure("bonus", clearedAt === null ? 0 : spec.clearBonus);
  setFigure("clear", clearedAt === null ? `no, ${loose} to go` : secondsText(clearedAt));
  setFigure("fastest", fastest === null ? "none yet" : secondsText(fastest));
  setFigure("cats", tally.cat);
  offerSharing(card, play, result);
  card.classList.toggle("new-best", celebrate);
  card.classList.toggle("won", rival !== undefined && judge(result, rival.result).margin > 0);
  card.classList.add("settling");
  setTimeout(() => card.classList.remove("settling"), SETTLE_MS);
}
