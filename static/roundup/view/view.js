// Everything the player sees. It reads the visit and never changes it.

import { find, setText } from "../../kit/page.js";
import { narrate, newsWeight, secondsText } from "../narration.js";
import { resultOf } from "../play.js";
import { dare, herdName, mannerOf } from "../race-words.js";
import { HERD_KINDS } from "../rules/state.js";
import { createAnnouncer } from "./announcer.js";
import { fillCard } from "./card.js";
import { spriteEmoji } from "./dom.js";
import { createEffects } from "./effects.js";
import { createLanes } from "./lanes.js";
import { createSprites } from "./sprites.js";
import { createStage } from "./stage.js";

/**
 * @import { Visit } from "../game.js"
 * @import { Play } from "../play.js"
 * @import { Happening } from "../rules/state.js"
 */

const HURRY_SECONDS = 10;

export function createView() {
  const stage = createStage();
  const pasture = find(".pasture");
  const marks = find(".marks");
  const hud = Object.fromEntries(
    ["score", "time", "best", ...HERD_KINDS].map((name) => [name, find(`[data-hud="${name}"]`)]),
  );
  const [usualHeadline, usualSmallPrint] = [...stage.gate.querySelectorAll("[data-sign]")].map(
    (line) => line.textContent,
  );
  const sprites = createSprites(pasture);
  const effects = createEffects(find(".effects"));
  const lanes = createLanes((news) => showNews(news, 2));
  const announce = createAnnouncer(find("[data-spoken]"));
  const pastureSize = () => ({ width: pasture.clientWidth, height: pasture.clientHeight });

  /** @param {string} text @param {number} weight */
  function showNews(text, weight) {
    setText(find("[data-event]"), text);
    announce(text, weight);
  }

  /** @param {Play} play @param {Visit} visit */
  function showClearBanner(play, { fastest = play }) {
    stage.element.classList.toggle("cleared", play.round.clearedAt !== null);
    for (const [name, { round, run }] of Object.entries({ clear: play, fastest })) {
      const result = resultOf(round.spec, run);
      if (result.clearedAt === null) return;
      setText(find(`[data-${name}-time]`), secondsText(result.clearedAt));
      setText(find(`[data-${name}-time] + span`), mannerOf(result));
    }
  }

  /** @param {Play} play @param {Visit} visit @param {Happening[]} happenings */
  function draw(play, visit, happenings, changed = happenings.length > 0) {
    const { round } = play;
    for (const happening of happenings) {
      const news = narrate(happening, round);
      if (news) showNews(news, newsWeight(happening));
      effects.show(happening, round);
      if (happening.type === "penned") marks.append(spriteEmoji(round.spec, happening.sprite));
      if (happening.type === "bothered") sprites.passFocusFrom(happening.sprite);
    }
    sprites.draw(round);
    lanes.draw(play, changed);
    const seconds = Math.ceil(round.timeLeft);
    setText(hud.time, seconds);
    hud.time.classList.toggle("hurry", seconds > 0 && seconds <= HURRY_SECONDS);
    if (!changed) return;
    setText(hud.score, round.score);
    setText(hud.best, visit.best);
    for (const kind of HERD_KINDS) setText(hud[kind], round.tally[kind]);
    showClearBanner(play, visit);
    stage.showControls(visit);
  }

  /** A round that is on the screen keeps the name of its own herd. @param {Visit} visit */
  function showChoice(visit) {
    const { seed, friend, problem } = visit.chosen;
    stage.showControls(visit);
    if (visit.play) return showNews(`Next round: ${seed ? herdName(seed) : "a new herd"}.`, 1);
    setText(hud.best, visit.best);
    setText(find(".herd-name"), herdName(seed));
    stage.writeSign(friend ? dare(friend) : [usualHeadline, problem ?? usualSmallPrint]);
    if (problem) showNews(problem, 1);
  }

  return {
    draw,
    showChoice,
    pastureSize,
    bringIntoView: stage.bringIntoView,
    fieldIsInView: stage.fieldIsInView,
    focusAnimal: sprites.focusNext,

    keyTarget: () => [stage.card, stage.gate].find((part) => !part.hidden) ?? stage.field,

    /** Takes away the sign or the card, which can stretch the field, and gives the pasture's size. */
    openField() {
      stage.gate.hidden = true;
      stage.card.hidden = true;
      return pastureSize();
    },

    /** @param {Visit} visit */
    showPhase(visit) {
      const { phase, finished } = visit;
      const hadFocus = stage.element.contains(document.activeElement);
      stage.show(visit);
      if (phase === "ready") showChoice(visit);
      if (phase === "paused") {
        stage.writeSign(["Paused", "The herd is waiting, and so is the clock.", "Tap to resume"]);
        showNews("Paused while the field is out of view.", 2);
      }
      if (stage.card.hidden || !finished) return;
      fillCard(stage.card, finished, visit);
      stage.presentCard(hadFocus);
      if (phase === "reviewing") showNews("That was your last round. This one waits for you.", 2);
    },

    /**
     * For a new round, and for one that is taken up again.
     * @param {Play} play @param {Visit} visit @param {{ byKeys: boolean }} manner
     */
    showPlay(play, visit, { byKeys }) {
      const { round, penned } = play;
      setText(find(".herd-name"), herdName(play.chosenSeed));
      marks.replaceChildren(...penned.map((sprite) => spriteEmoji(round.spec, sprite)));
      effects.clear();
      lanes.introduce(play);
      if (round.elapsed > 0) showNews("The round goes on.", 1);
      draw(play, visit, round.elapsed > 0 ? [] : [{ type: "started" }], true);
      stage.bringIntoView();
      // Off the button in either case, where Space would restart the round.
      if (byKeys) sprites.focusNext();
      else stage.field.focus({ preventScroll: true });
    },
  };
}
