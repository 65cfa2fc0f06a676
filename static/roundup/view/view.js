// Everything the player sees. It reads the round and never changes it.

import { find, setText } from "../../kit/page.js";
import { narrate, newsWeight, secondsText } from "../narration.js";
import { dare } from "../race-words.js";
import { standingOf } from "../rules/race.js";
import { HERD_KINDS } from "../rules/state.js";
import { createAnnouncer } from "./announcer.js";
import { showCard } from "./card.js";
import { spriteEmoji } from "./dom.js";
import { createEffects } from "./effects.js";
import { createLanes } from "./lanes.js";
import { createSprites } from "./sprites.js";
import { createStage } from "./stage.js";

/**
 * @import { Play, Rival } from "../play.js"
 * @import { Happening } from "../rules/state.js"
 * @import { Records } from "./card.js"
 */

const HURRY_SECONDS = 10;

export function createView() {
  const stage = createStage();
  const { classList, dataset } = stage.element;
  const pasture = find(".pasture");
  const marks = find(".marks");
  const card = find(".end-card");
  const eventLine = find("[data-event]");
  const hud = Object.fromEntries(
    ["score", "time", "best", ...HERD_KINDS].map((name) => [name, find(`[data-hud="${name}"]`)]),
  );
  const sprites = createSprites(pasture);
  const effects = createEffects(find(".effects"));
  const lanes = createLanes(() => showNews("Your rival has cleared the herd.", 2));
  const announce = createAnnouncer(find("[data-spoken]"));
  let secondsShown = 0;

  /** @param {string} text @param {number} weight */
  function showNews(text, weight) {
    setText(eventLine, text);
    announce(text, weight);
  }

  /** @param {Play} play @param {Records} records */
  function showRoundEnd(play, records) {
    const hadFocus = stage.element.contains(document.activeElement);
    showCard(card, play, records);
    stage.setPhase("over");
    // Not Play again: one key press too many would sweep the result away.
    if (hadFocus) card.focus({ preventScroll: true });
  }

  /** @param {Play} play @param {Records} records */
  function showHerdCleared({ round, run }, { fastest }) {
    const { clearedAt } = standingOf(round.spec, run);
    classList.toggle("cleared", clearedAt !== null);
    if (clearedAt === null) return;
    setText(find("[data-clear-time]"), secondsText(clearedAt));
    setText(find("[data-fastest]"), secondsText(fastest ?? clearedAt));
  }

  /** @param {Happening} happening @param {Play} play @param {Records} records */
  function showHappening(happening, play, records) {
    const { round } = play;
    const news = narrate(happening, round);
    if (news) showNews(news, newsWeight(happening));
    effects.show(happening, round);
    if (happening.type === "penned") marks.append(spriteEmoji(round.spec, happening.sprite));
    if (happening.type === "bothered") sprites.passFocusFrom(happening.sprite);
    if (happening.type === "cleared") showHerdCleared(play, records);
    if (happening.type === "ended") showRoundEnd(play, records);
  }

  /**
   * @param {Play} play
   * @param {boolean} changed Whether more has happened than the passing of time.
   */
  function drawPlay(play, changed) {
    const { score, tally, timeLeft } = play.round;
    const seconds = Math.ceil(timeLeft);
    sprites.draw(play.round, changed);
    lanes.draw(play, changed);
    if (!changed && seconds === secondsShown) return;
    secondsShown = seconds;
    setText(hud.score, score);
    setText(hud.time, seconds);
    for (const kind of HERD_KINDS) setText(hud[kind], tally[kind]);
    hud.time.classList.toggle("hurry", seconds > 0 && seconds <= HURRY_SECONDS);
  }

  return {
    showHerd: stage.showHerd,
    bringIntoView: stage.bringIntoView,
    fieldIsInView: stage.fieldIsInView,
    focusAnimal: sprites.focusNext,
    pastureSize: () => ({ width: pasture.clientWidth, height: pasture.clientHeight }),
    withdrawUndo: () => classList.remove("undoable"),

    /** @param {number} best */
    showBest: (best) => setText(hud.best, best),

    keyTarget() {
      if (dataset.phase === "over") return card;
      return dataset.phase === "playing" ? stage.field : find("[data-gate]");
    },

    /** @param {Rival} [rival] @param {string} [problem] With the link. */
    showWelcome(rival, problem) {
      lanes.introduce(rival);
      if (rival) stage.writeSign(dare(rival));
      if (!problem) return;
      stage.writeSign(["The herd is loose", problem]);
      showNews(problem, 1);
    },

    /**
     * For a new round, and for one that is taken up again.
     * @param {Play} play
     * @param {Records} records
     * @param {{ canUndo: boolean, byKeys: boolean }} manner
     */
    showPlaying(play, records, { canUndo, byKeys }) {
      const { round, rival, penned } = play;
      stage.setPhase("playing");
      classList.toggle("racing", rival !== undefined);
      classList.toggle("undoable", canUndo);
      showHerdCleared(play, records);
      marks.replaceChildren(...penned.map((sprite) => spriteEmoji(round.spec, sprite)));
      effects.clear();
      lanes.introduce(rival);
      drawPlay(play, true);
      if (round.elapsed > 0) showNews("The round goes on.", 1);
      stage.bringIntoView();
      // Off the button in either case, where Space would restart the round.
      if (byKeys) sprites.focusNext();
      else stage.field.focus({ preventScroll: true });
    },

    showPaused() {
      stage.setPhase("paused");
      stage.writeSign(["Paused", "The herd is waiting, and so is the clock.", "Tap to resume"]);
      showNews("Paused while the field is out of view.", 2);
    },

    /** @param {Play} play @param {Happening[]} happenings @param {Records} records */
    draw(play, happenings, records) {
      for (const happening of happenings) showHappening(happening, play, records);
      drawPlay(play, happenings.length > 0);
    },
  };
}
