// The card that sums up a finished round.

import { find, setText } from "../../kit/page.js";
import { isUnstored } from "../../kit/storage.js";
import { secondsText } from "../narration.js";
import { resultOf } from "../play.js";
import { herdName, rivalName, verdict } from "../race-words.js";
import { judge } from "../rules/race.js";
import { HERD_KINDS, VISITOR_KINDS } from "../rules/state.js";
import { offerSharing } from "./sharing.js";

/** @import { Visit } from "../game.js" @import { Play, Result } from "../play.js" */

const BEST_UNSAVED = "Storage is full or blocked, so your best lasts only until you leave.";

/** A row of the table of times. @param {HTMLElement} row @param {Result} [result] */
function fillTimeRow(row, result) {
  row.hidden = !result;
  if (!result) return;
  const { clearedAt, loose, byKeys, cats } = result;
  const [timeCell, catsCell] = row.querySelectorAll("td");
  const time = clearedAt === null ? `no, ${loose} to go` : secondsText(clearedAt);
  setText(timeCell, byKeys ? `${time} by keys` : time);
  setText(catsCell, cats ?? "?");
}

/** @param {HTMLElement} card @param {Play} play @param {Visit} visit */
export function fillCard(card, play, { phase, best, fastest }) {
  const { round, run, rival, tapped, chosenSeed } = play;
  const { spec, tally, score } = round;
  const result = resultOf(spec, run);
  const celebrate = Boolean(play.setBest && tapped && score === best);
  /** @param {string} name */
  const part = (name) => find(`[data-card="${name}"]`, card);

  setText(part("score"), score);
  setText(part("best"), celebrate ? "New best!" : `Best ${best}`);
  const caption = [phase === "reviewing" && "Your last round", chosenSeed && herdName(chosenSeed)];
  setText(part("herd"), caption.filter(Boolean).join(" · "));
  setText(part("verdict"), rival ? verdict(result, rival) : "");
  const notes = [!tapped && "The dogs did all the work.", isUnstored(spec.bestKey) && BEST_UNSAVED];
  setText(part("note"), notes.filter(Boolean).join(" "));
  for (const kind of [...HERD_KINDS, ...VISITOR_KINDS]) {
    setText(part(`${kind}-count`), tally[kind]);
    setText(part(kind), tally[kind] * spec.cast[kind].points);
  }
  setText(part("bonus"), result.clearedAt === null ? 0 : spec.clearBonus);
  fillTimeRow(part("mine"), result);
  fillTimeRow(part("rival"), rival);
  fillTimeRow(part("fastest"), fastest && resultOf(spec, fastest.run));
  if (rival) setText(find("th", part("rival")), rivalName(rival));
  offerSharing(card, play, result);
  card.classList.toggle("new-best", celebrate);
  card.classList.toggle("won", rival !== undefined && judge(result, rival).margin > 0);
}
