// The two lanes above the field, in which the player and the rival run for the finish.

import { find, setText } from "../../kit/page.js";
import { leadOf } from "../race-words.js";
import { inTenths, standingOf } from "../rules/race.js";
import { isOver } from "../rules/state.js";

/** @import { Play, Rival } from "../play.js" @import { Standing } from "../rules/race.js" */

/** @param {() => void} onRivalCleared */
export function createLanes(onRivalCleared) {
  const lanes = find(".lanes");
  const [myScore, rivalScore] = lanes.querySelectorAll("b");
  const [myBar, rivalBar] = lanes.querySelectorAll("i");
  const leadWords = find(".lead", lanes);
  /** When the rival next scores. */
  let nextTenths = Infinity;

  return {
    /** @param {Rival} [rival] */
    introduce(rival) {
      setText(find("[data-rival-name]", lanes), rival?.isOwn ? "Old you" : "Rival");
      if (rival) rivalScore.dataset.hud = "rival";
      else delete rivalScore.dataset.hud;
    },

    /** @param {Play} play @param {boolean} changed Whether anything has happened to the player. */
    draw({ round, run, rival }, changed) {
      // A cat may end the round early, and the rival then gets the rest of theirs.
      const now = isOver(round) ? Number.MAX_VALUE : inTenths(round.elapsed);
      if (!rival || !(changed || now >= nextTenths)) return;
      const { spec } = round;
      const { score, clearedAt } = rival.result;
      const mine = standingOf(spec, run);
      const theirs = standingOf(spec, rival.run, now);
      const justCleared = theirs.clearedAt !== null && nextTenths <= inTenths(theirs.clearedAt);
      if (justCleared && mine.loose > 0 && !isOver(round)) onRivalCleared();
      nextTenths = rival.run.moments.find(({ tenths }) => tenths > now)?.tenths ?? Infinity;

      const herd = standingOf(spec, run, -1).loose;
      /** @param {Standing} standing */
      const progress = (standing) =>
        clearedAt === null ? Math.min(1, standing.score / (score || 1)) : 1 - standing.loose / herd;
      const { margin, words } = leadOf(mine, theirs, rival);
      setText(myScore, mine.score);
      setText(rivalScore, theirs.score);
      myBar.style.scale = `${progress(mine)} 1`;
      rivalBar.style.scale = `${progress(theirs)} 1`;
      setText(leadWords, words);
      leadWords.dataset.lead = String(Math.sign(margin));
    },
  };
}
