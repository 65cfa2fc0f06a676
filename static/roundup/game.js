// One visit: the round in play, the chosen herd, and the records set along the way.

import { createLoop } from "../kit/loop.js";
import { freshSeed, todaysSeed } from "../kit/seeds.js";
import { readBest, storeIfBest } from "./best.js";
import { readLink, showSeedInAddress } from "./links.js";
import { newPlay, recordHappening, rivalFrom } from "./play.js";
import { judge, standingOf } from "./rules/race.js";
import { advance, newRound, resizePasture, runOut, tap } from "./rules/round.js";
import { isOver } from "./rules/state.js";

/** @import { Play, Rival } from "./play.js" @import { Happening, Spec } from "./rules/state.js" */

/** @param {Spec} spec @param {ReturnType<typeof import("./view/view.js").createView>} view */
export function createGame(spec, view) {
  const link = readLink(spec, location.search);
  /** Null deals a new herd every round. */
  let chosenSeed = link.seed;
  /**
   * The run to beat on each herd: a friend's, until the player has done better.
   * @type {Map<string | null, Rival>}
   */
  const rivals = new Map(link.run && [[link.seed, rivalFrom(spec, link.run, false)]]);
  /** @type {Play} */
  let play;
  /** @type {Play | null} The round that Restart cut short, kept until the new one is played. */
  let replaced = null;
  let running = false;
  /** @type {import("./view/card.js").Records} */
  const records = { best: 0, newBest: false, fastest: null };
  const loop = createLoop((elapsedMs) => recordAndDraw(advance(play.round, elapsedMs / 1000)));

  /** @param {boolean} value */
  function setRunning(value) {
    running = value;
    if (running) loop.start();
    else loop.stop();
  }

  function refreshBest() {
    records.best = readBest(spec.bestKey);
    view.showBest(records.best);
  }

  function keepResult() {
    const { round, run, rival } = play;
    setRunning(false);
    replaced = null;
    records.newBest = storeIfBest(spec.bestKey, round.score);
    refreshBest();
    const mine = rivalFrom(spec, run, true);
    if (!rival || judge(mine.result, rival.result).margin > 0) rivals.set(round.seed, mine);
  }

  /** @param {Happening[]} happenings */
  function recordAndDraw(happenings) {
    for (const happening of happenings) {
      recordHappening(play, happening);
      if (happening.type === "ended") keepResult();
      if (happening.type !== "cleared") continue;
      const { clearedAt } = standingOf(spec, play.run);
      records.fastest = Math.min(records.fastest ?? Infinity, clearedAt ?? Infinity);
    }
    view.draw(play, happenings, records);
  }

  function finish() {
    runOut(play.round);
    recordAndDraw([{ type: "ended" }]);
  }

  /** @param {MouseEvent} click */
  function resume(click) {
    view.showPlaying(play, records, { canUndo: replaced !== null, byKeys: click.detail === 0 });
    setRunning(true);
  }

  /** @param {MouseEvent} click */
  function start(click) {
    if (play && !isOver(play.round)) {
      if (play.round.clearedAt !== null) finish();
      else if (play.tapped) replaced = play;
    }
    const seed = chosenSeed ?? freshSeed();
    play = newPlay(newRound(spec, seed, view.pastureSize()), rivals.get(seed));
    refreshBest();
    view.showHerd(chosenSeed);
    resume(click);
    recordAndDraw([{ type: "started" }]);
  }

  /** @param {string | null} seed @param {MouseEvent} click */
  function startOn(seed, click) {
    chosenSeed = seed;
    showSeedInAddress(seed);
    start(click);
  }

  refreshBest();
  view.showHerd(chosenSeed);
  view.showWelcome(rivals.get(chosenSeed), link.problem);

  return {
    /** @type {Record<string, (click: MouseEvent) => void>} By the name of each button's data. */
    actions: {
      start,
      finish,
      gate: (click) => (play ? resume(click) : start(click)),
      today: (click) => startOn(todaysSeed(), click),
      herd: (click) => startOn(chosenSeed ? null : play.round.seed, click),
      undo(click) {
        play = replaced ?? play;
        replaced = null;
        resizePasture(play.round, view.pastureSize());
        resume(click);
      },
    },

    /** @param {Parameters<typeof tap>[1]} aim */
    tap(aim) {
      const happenings = running ? tap(play.round, aim) : [];
      if (happenings.length === 0) return;
      if (replaced) view.withdrawUndo();
      replaced = null;
      play.tapped = true;
      play.run.byKeys ||= !aim.point;
      recordAndDraw(happenings);
    },

    /** After Back or Forward, the next round is on the herd that the address names. */
    followAddress() {
      chosenSeed = readLink(spec, location.search).seed;
      view.showHerd(chosenSeed);
    },

    pauseIfOutOfView() {
      if (!running || view.fieldIsInView()) return;
      setRunning(false);
      view.showPaused();
    },

    resize() {
      if (!play) return;
      resizePasture(play.round, view.pastureSize());
      view.draw(play, [], records);
      if (running) view.bringIntoView();
    },
  };
}
