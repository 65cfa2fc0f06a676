// A whole visit, with the page left out: its address, storage and frames are stand-ins.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { createGame } from "../../../static/roundup/game.js";
import { readLink } from "../../../static/roundup/links.js";
import { isOver, spritesOf } from "../../../static/roundup/rules/state.js";
import { controlsOffered } from "../../../static/roundup/view/stage.js";
import { catsOf, FROZEN_LINKS, herdOf, PASTURE, spec } from "./helpers.js";

const RACE = `?seed=clover&race=${FROZEN_LINKS.cleared.race}`;
const MARY = { name: "Mary", commentId: "7" };
const CLICK = { detail: 1 };

function openVisit(query = "?seed=clover", challenger = {}, stored = new Map()) {
  const addresses = [new URL(`https://doors.example/roundup/${query}`)];
  let [now, nextFrame, visit, inView] = [0, null, null, true];
  const browser = {
    document: { addEventListener() {} },
    addEventListener() {},
    performance: { now: () => now },
    requestAnimationFrame(callback) {
      nextFrame = callback;
    },
    cancelAnimationFrame() {
      nextFrame = null;
    },
    localStorage: { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) },
    history: {
      pushState: (_state, _title, address) => addresses.push(address),
      replaceState: (_state, _title, address) => addresses.splice(-1, 1, address),
    },
  };
  for (const [name, value] of Object.entries(browser)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  Object.defineProperty(globalThis, "location", {
    get: () => addresses.at(-1),
    configurable: true,
  });
  const view = {
    showPhase(shown) {
      visit = shown;
    },
    showPlay() {},
    showChoice() {},
    draw() {},
    openField: () => PASTURE,
    fieldIsInView: () => inView,
  };
  const game = createGame(spec, view, challenger);
  const tap = (sprite) => sprite && game.tap({ id: sprite.id, point: sprite });

  const player = {
    visit,
    stored,
    game,
    storedBest: () => Number(stored.get(spec.bestKey) ?? 0),
    /** Does nothing if that button is not showing. */
    press(name) {
      if (controlsOffered(visit)[name]) game.actions[name](CLICK);
    },
    wait(seconds) {
      for (let frames = seconds * 4; frames > 0; frames--) {
        now += 250;
        nextFrame?.(now);
      }
    },
    tapAnimal: () => tap(visit.play && spritesOf(visit.play.round).findLast(isNoCat)),
    tapCat: () => visit.play && game.tap({ id: catsOf(visit.play.round)[0]?.id }),
    clear() {
      while (visit.phase === "playing" && visit.play.round.clearedAt === null) {
        for (const animal of herdOf(visit.play.round)) game.tap({ id: animal.id });
        player.wait(0.25);
      }
    },
    /** Starts a round, dawdles, clears the herd and finishes. */
    playRound(dawdle = 0, button = "start") {
      player.press(button);
      player.wait(dawdle);
      player.clear();
      player.press("finish");
      return visit.finished;
    },
    scrollAway() {
      inView = false;
      game.pauseIfOutOfView();
      inView = true;
    },
    goBack() {
      if (addresses.length > 1) addresses.pop();
      game.followAddress();
    },
    /** Gives the next visit, which has only this one's address and storage. */
    reload: () => openVisit(location.search, challenger, stored),
  };
  return player;
}

const isNoCat = ({ kind }) => kind !== "cat";

test("the best is stored at the end, and from the clear on as the score grows", () => {
  const player = openVisit();
  player.press("start");
  player.tapAnimal();
  assert.equal(player.stored.size, 0);
  player.clear();
  assert.equal(player.storedBest(), 400);
  player.wait(10 - player.visit.play.round.elapsed);
  for (let taps = 0; taps < 3; taps++) player.tapAnimal();
  assert.deepEqual([...player.stored], [["goatRoundupBest", "450"]]);
  player.wait(60);
  assert.deepEqual([player.visit.phase, player.visit.finished.setBest], ["over", true]);
});

test("a better score from another tab is kept, and shown", () => {
  const player = openVisit();
  player.press("start");
  player.stored.set(spec.bestKey, "700");
  player.wait(60);
  assert.deepEqual([player.storedBest(), player.visit.best], [700, 700]);
  assert.ok(!player.visit.finished.setBest);
});

test("Restart after a clear shows the card first, with a new round waiting behind it", () => {
  const { visit, press, clear, wait } = openVisit();
  press("start");
  clear();
  press("start");
  wait(5);
  assert.deepEqual([visit.phase, visit.finished.round.score], ["reviewing", 400]);
  assert.deepEqual([visit.play.round.score, visit.play.round.timeLeft], [0, 60]);
  press("resume");
  wait(5);
  assert.equal(visit.play.round.timeLeft, 55);
});

test("a restart can be undone and redone, until an animal is tapped", () => {
  const { visit, game, press, tapAnimal } = openVisit();
  press("start");
  tapAnimal();
  const first = visit.play;
  press("start");
  press("start");
  const fresh = visit.play;
  const after = (step) => {
    game.swapWithParked(step, CLICK);
    return visit.play;
  };
  assert.equal(after("redo"), fresh);
  assert.equal(after("undo"), first);
  assert.equal(after("undo"), first);
  assert.equal(after("redo"), fresh);
  tapAnimal();
  assert.equal(after("undo"), fresh);
});

test("a herd played again races the best round on it, and a new herd races nobody", () => {
  const { visit, playRound, press } = openVisit("");
  const first = playRound(4);
  const best = playRound(0, "herd");
  assert.deepEqual(best.rival.moments, first.run.moments);
  playRound(8);
  const { rival } = playRound(2);
  assert.deepEqual([rival.isOwn, rival.moments], [true, best.run.moments]);
  assert.equal(visit.fastest, best);
  press("herd");
  assert.notEqual(visit.play.round.seed, first.round.seed);
  assert.deepEqual([visit.play.rival, location.search], [undefined, ""]);
});

test("a friend stays the rival after a win, until another herd is chosen", () => {
  const { visit, playRound, goBack } = openVisit(`${RACE}&comment=7`, MARY);
  assert.ok(playRound().round.clearedAt < 22.8);
  const { name, commentId, clearedAt } = playRound().rival;
  assert.deepEqual([name, commentId, clearedAt], ["Mary", "7", 22.8]);
  const todays = playRound(0, "today");
  assert.deepEqual([todays.rival, location.search], [undefined, `?seed=${todays.round.seed}`]);
  goBack();
  assert.equal(visit.play.chosenSeed, todays.round.seed, "Back renames no round");
  assert.equal(playRound().rival.name, "Mary");
});

test("New herd leaves a friend behind, and the next round there races the player", () => {
  const { playRound } = openVisit(RACE, MARY);
  playRound();
  const fresh = playRound(0, "herd");
  assert.deepEqual([fresh.rival, location.search], [undefined, ""]);
  const again = playRound(0, "herd");
  assert.deepEqual([again.round.seed, again.rival.isOwn], [fresh.round.seed, true]);
  assert.equal(readLink(spec, location.search).seed, fresh.round.seed);
});

test("a round notes its cats, and whether keys were used", () => {
  const { visit, press, tapAnimal, tapCat } = openVisit();
  press("start");
  tapAnimal();
  assert.deepEqual([visit.play.run.cats, visit.play.run.byKeys], [0, false]);
  tapCat();
  assert.deepEqual([visit.play.run.cats, visit.play.run.byKeys], [1, true]);
});

const BUTTONS = ["start", "gate", "finish", "review", "resume", "undo", "today", "herd"];
const DEEDS = {
  ...Object.fromEntries(BUTTONS.map((name) => [name, (player) => player.press(name)])),
  "Ctrl+Z": ({ game }) => game.swapWithParked("undo", CLICK),
  "Ctrl+Y": ({ game }) => game.swapWithParked("redo", CLICK),
  tap: (player) => player.tapAnimal(),
  cat: (player) => player.tapCat(),
  clear: (player) => player.clear(),
  wait: (player) => player.wait(9),
  "run out": (player) => player.wait(60),
  "scroll away": (player) => player.scrollAway(),
  back: (player) => player.goBack(),
  "another tab": ({ stored, storedBest }) => stored.set(spec.bestKey, String(storedBest() + 150)),
};

test("no order of actions loses the best, a finished round's card or a round in play", () => {
  const deeds = fc.array(fc.constantFrom(...Object.keys(DEEDS)), { minLength: 40, maxLength: 60 });
  const holds = (query, names) => {
    const player = openVisit(query, MARY);
    const { visit } = player;
    for (const name of names) {
      const { play, finished } = visit;
      const [best, wasOver] = [player.storedBest(), play && isOver(play.round)];
      DEEDS[name](player);
      assert.ok(player.storedBest() >= best && player.stored.size <= 1);
      if (!play) continue;
      const { round } = play;
      const isEarned = isOver(round) || round.clearedAt !== null;
      if (isEarned) assert.ok(player.storedBest() >= round.score, "safe from a reload just now");
      assert.equal(visit.finished, isOver(round) && !wasOver ? play : finished);
      const cardShows = ["over", "reviewing"].includes(visit.phase);
      if (isOver(round) && !wasOver) assert.ok(cardShows, "no card is skipped");
      if (visit.finished) assert.ok(cardShows || controlsOffered(visit).review);
      if (play !== visit.play && !isOver(round) && play.tapped) {
        assert.ok(visit.parked.play === play && !isEarned, "a replaced round can be had back");
      }
      assert.equal(visit.phase === "over", isOver(visit.play.round));
    }
  };
  const queries = fc.constantFrom("?seed=clover", RACE);
  fc.assert(fc.property(queries, deeds, holds), { seed: 1, numRuns: 100 });
});

test("any order of actions and reloads keeps the best, and a friend until another herd", () => {
  const own = Object.keys(DEEDS).filter((name) => !["back", "another tab"].includes(name));
  const deeds = fc.array(fc.constantFrom("reload", ...own), { minLength: 40, maxLength: 60 });
  const holds = (names) => {
    let [player, earned, friend] = [openVisit(RACE, MARY), 0, "Mary"];
    const plays = new Set();
    for (const name of names) {
      if (["today", "herd"].includes(name) && controlsOffered(player.visit)[name]) {
        friend = undefined;
      }
      if (name === "reload") player = player.reload();
      else DEEDS[name](player);
      const { play, best } = player.visit;
      if (play && !plays.has(play)) assert.equal(play.rival?.name, friend);
      if (play) plays.add(play);
      for (const { round } of plays) {
        if (isOver(round) || round.clearedAt !== null) earned = Math.max(earned, round.score);
      }
      assert.deepEqual([player.storedBest(), best], [earned, earned]);
    }
  };
  fc.assert(fc.property(deeds, holds), { seed: 1, numRuns: 60 });
});
