// The two lanes above the field, in which the player and the rival run for the finish.

import { find, setText } from "../../kit/page.js";
import { leadOf, rivalName } from "../race-words.js";
import { inTenths, standingOf } from "../rules/race.js";
import { isOver } from "../rules/state.js";

/** @import { Play } from "../play.js" @import { Standing } from "../rules/race.js" */

/** @param {(news: string) => void} onNews */
export function createLanes(onNews) {
  const lanes = find(".lanes");
  const [myScore, rivalScore] = lanes.querySelectorAll("b");
  const [myBar, rivalBar] = lanes.querySelectorAll("i");
  const leadWords = find(".lead", lanes);
  let shownTenths = 0;

  return {
    /** @param {Play} play */
    introduce({ round, rival }) {
      find(".race").hidden = !rival;
      shownTenths = inTenths(round.elapsed);
      setText(find("bdi", lanes), rival?.name ?? (rival?.isOwn ? "Old you" : "Rival"));
      if (rival) rivalScore.dataset.hud = "rival";
      else delete rivalScore.dataset.hud;
    },

    /** @param {Play} play @param {boolean} changed Whether anything has happened to the player. */
    draw({ round, run, rival }, changed) {
      // A cat may end the round early, and the rival then gets the rest of theirs.
      const now = isOver(round) ? Infinity : inTenths(round.elapsed);
      if (!rival || !(changed || now > shownTenths)) return;
      const { spec } = round;
      const mine = standingOf(spec, run);
      const theirs = standingOf(spec, rival, now);
      const justCleared = theirs.clearedAt !== null && inTenths(theirs.clearedAt) > shownTenths;
      const isNews = justCleared && mine.loose > 0 && !isOver(round);
      if (isNews) onNews(`${rivalName(rival)} has cleared the herd.`);
      shownTenths = now;

      const herd = standingOf(spec, run, -1).loose;
      /** @param {Standing} standing */
      const progress = ({ score, loose }) =>
        rival.clearedAt === null ? Math.min(1, score / (rival.score || 1)) : 1 - loose / herd;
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
