// One visit: the chosen herd, the round in play, the last one finished, and the records.

import { createLoop } from "../kit/loop.js";
import { freshSeed, todaysSeed } from "../kit/seeds.js";
import { askBeforeLeaving, isUnstored } from "../kit/storage.js";
import { readBest, storeIfBest } from "./best.js";
import { readLink, showSeedInAddress } from "./links.js";
import { newPlay, recordHappening, resultOf } from "./play.js";
import { judge } from "./rules/race.js";
import { advance, newRound, resizePasture, runOut, tap } from "./rules/round.js";
import { isOver } from "./rules/state.js";

/**
 * @import { Challenger, Play, Rival } from "./play.js"
 * @import { Happening, Spec } from "./rules/state.js"
 */

/**
 * What the view shows.
 * @typedef {object} Visit
 * @property {"ready" | "playing" | "paused" | "reviewing" | "over"} phase While "reviewing", the
 *   round in play waits behind the card of the one before.
 * @property {{ seed: string | null, friend?: Rival, problem?: string }} chosen For the next round.
 * @property {number} best
 * @property {Play} [play]
 * @property {Play} [finished] The last round to end, whose card can be opened.
 * @property {Play} [fastest] The round that cleared the herd soonest.
 * @property {{ play: Play, by: "undo" | "redo" }} [parked] The other side of a restart, kept until
 *   the round in play is tapped.
 */

/**
 * @param {Spec} spec
 * @param {ReturnType<typeof import("./view/view.js").createView>} view
 * @param {Challenger} challenger
 */
export function createGame(spec, view, challenger) {
  /** @type {Visit} */
  const visit = { phase: "ready", chosen: readChoice(), best: readBest(spec.bestKey) };
  /** The player's best round on each herd. @type {Map<string, Rival>} */
  const ownRivals = new Map();
  const loop = createLoop((elapsedMs) => {
    if (visit.play) record(visit.play, advance(visit.play.round, elapsedMs / 1000));
  });

  function readChoice() {
    const { seed, run, problem } = readLink(spec, location.search);
    return { seed, problem, friend: run && { ...resultOf(spec, run), ...challenger } };
  }

  /** @param {Visit["phase"]} phase */
  function enter(phase) {
    visit.phase = phase;
    if (phase === "playing") loop.start();
    else loop.stop();
    view.showPhase(visit);
  }

  /** From the clear on, a score is stored as it grows, since a page can close with no warning. */
  function keepScore(/** @type {Play} */ play) {
    if (storeIfBest(spec.bestKey, play.round.score)) play.setBest = true;
    visit.best = readBest(spec.bestKey);
    visit.parked = undefined;
    const timeToBeat = visit.fastest?.round.clearedAt ?? Infinity;
    if ((play.round.clearedAt ?? Infinity) < timeToBeat) visit.fastest = play;
  }

  /** @param {Play} play */
  function end(play) {
    const mine = { ...resultOf(spec, play.run), isOwn: true };
    const earlier = ownRivals.get(play.round.seed);
    if (!earlier || judge(mine, earlier).margin > 0) ownRivals.set(play.round.seed, mine);
    visit.finished = play;
    enter("over");
  }

  /** @param {Play} play @param {Happening[]} happenings */
  function record(play, happenings) {
    const { round } = play;
    for (const happening of happenings) recordHappening(play, happening);
    if (happenings.length > 0 && (round.clearedAt !== null || isOver(round))) keepScore(play);
    view.draw(play, visit, happenings);
    if (isOver(round)) end(play);
  }

  function finish() {
    if (!visit.play) return;
    runOut(visit.play.round);
    record(visit.play, [{ type: "ended" }]);
  }

  /** @param {Play} play @param {UIEvent} press */
  function resume(play, press) {
    visit.play = play;
    resizePasture(play.round, view.openField());
    enter("playing");
    view.showPlay(play, visit, { byKeys: press.detail === 0 });
  }

  /** @param {UIEvent} press */
  function start(press) {
    const unfinished = visit.phase === "over" ? undefined : visit.play;
    const isCleared = unfinished && unfinished.round.clearedAt !== null;
    if (isCleared) finish();
    else if (unfinished?.tapped) visit.parked = { play: unfinished, by: "undo" };
    const { chosen } = visit;
    const round = newRound(spec, chosen.seed ?? freshSeed(), view.openField());
    visit.best = readBest(spec.bestKey);
    resume(newPlay(round, chosen.seed, chosen.friend ?? ownRivals.get(round.seed)), press);
    if (isCleared) enter("reviewing");
  }

  /** Only another herd takes the place of a friend's. @param {string | null} seed */
  function choose(seed) {
    if (seed === visit.chosen.seed) return;
    visit.chosen = { seed };
    showSeedInAddress(seed);
  }

  /** @param {"undo" | "redo"} by @param {UIEvent} press */
  function swapWithParked(by, press) {
    const { play, parked } = visit;
    if (!play || parked?.by !== by) return;
    visit.parked = { play, by: by === "undo" ? "redo" : "undo" };
    resume(parked.play, press);
  }

  /** @param {UIEvent} press */
  function playOn(press) {
    if (visit.play) resume(visit.play, press);
    else start(press);
  }

  // From the first card on, the player has been told.
  askBeforeLeaving(() => isUnstored(spec.bestKey) && !visit.finished);
  view.showPhase(visit);

  return {
    swapWithParked,

    /** @type {Record<string, (press: UIEvent) => void>} By the name of each button's data. */
    actions: {
      start,
      finish,
      gate: playOn,
      resume: playOn,
      review: () => enter("reviewing"),
      undo: (press) => swapWithParked("undo", press),
      today(press) {
        choose(todaysSeed());
        start(press);
      },
      herd(press) {
        choose(visit.chosen.seed ? null : (visit.play?.round.seed ?? null));
        start(press);
      },
    },

    /** @param {Parameters<typeof tap>[1]} aim */
    tap(aim) {
      const { play, phase } = visit;
      const happenings = play && phase === "playing" ? tap(play.round, aim) : [];
      if (!play || happenings.length === 0) return;
      visit.parked = undefined;
      play.tapped = true;
      play.run.byKeys ||= !aim.point;
      record(play, happenings);
    },

    /** After Back or Forward, the next round is on the herd that the address names. */
    followAddress() {
      const chosen = readChoice();
      if (chosen.seed === visit.chosen.seed && !chosen.friend === !visit.chosen.friend) return;
      visit.chosen = chosen;
      view.showChoice(visit);
    },

    pauseIfOutOfView() {
      if (visit.phase === "playing" && !view.fieldIsInView()) enter("paused");
    },

    resize() {
      const { play, phase } = visit;
      if (!play) return;
      resizePasture(play.round, view.pastureSize());
      view.draw(play, visit, []);
      if (phase === "playing") view.bringIntoView();
    },
  };
}
