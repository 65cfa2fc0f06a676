import assert from "node:assert/strict";
import { test } from "node:test";
import { todaysSeed } from "../../../static/kit/seeds.js";
import { newPlay, recordHappening } from "../../../static/roundup/play.js";
import { dare, herdName, leadOf, verdict } from "../../../static/roundup/race-words.js";
import { inTenths, standingOf } from "../../../static/roundup/rules/race.js";
import { advance, runOut } from "../../../static/roundup/rules/round.js";
import { isOver, spritesOf } from "../../../static/roundup/rules/state.js";
import { begin, penHerd, press, run, SEEDS, spec } from "./helpers.js";

const cleared = (score, clearedAt) => ({ score, loose: 0, clearedAt });
const unfinished = (score, loose) => ({ score, loose, clearedAt: null });

test("a run replays the score and the clear of the round that it was taken from", () => {
  for (const [index, seed] of SEEDS.slice(0, 40).entries()) {
    const play = newPlay(begin(seed));
    const { round } = play;
    const scores = new Map();
    for (let frame = 1; !isOver(round); frame++) {
      const happenings = advance(round, 0.05);
      const sprite = spritesOf(round).findLast(({ kind }) => kind !== "cat" || frame % 97 === 0);
      if (sprite && frame % (5 + index) === 0) happenings.push(...press(round, sprite));
      for (const happening of happenings) recordHappening(play, happening);
      scores.set(inTenths(round.elapsed), round.score);
    }
    for (const [at, score] of scores) assert.equal(standingOf(spec, play.run, at).score, score);
    const clearedAt = round.clearedAt && inTenths(round.clearedAt) / 10;
    assert.equal(standingOf(spec, play.run).clearedAt, clearedAt);
  }
});

test("running a cleared round out ends it as waiting would", () => {
  const [hurried, waited] = [begin(), begin()];
  for (const round of [hurried, waited]) run(round, 20, { player: penHerd() });
  runOut(hurried);
  run(waited, 41);
  const outcome = ({ score, tally, clearedAt, timeLeft }) => [score, tally, clearedAt, timeLeft];
  assert.deepEqual(outcome(hurried), outcome(waited));
  assert.deepEqual([hurried.score, hurried.timeLeft], [400, 0]);
});

for (const [mine, theirs, words] of [
  [cleared(650, 18.4), cleared(600, 19.8), "You win by 1.4 s."],
  [cleared(400, 18.4), cleared(650, 19.8), "You win by 1.4 s, though not on points."],
  [cleared(650, 20), cleared(650, 19.9), "Your rival wins by 0.1 s."],
  [cleared(650, 20), cleared(625, 20), "You win by 25 points."],
  [cleared(400, 59), unfinished(300, 1), "You win by clearing the herd."],
  [unfinished(300, 1), cleared(400, 59), "Your rival wins by clearing the herd."],
  [unfinished(100, 20), unfinished(150, 25), "Your rival wins by 50 points."],
  [cleared(650, 20), cleared(650, 20), "A dead heat."],
]) {
  test(`the verdict: ${words}`, () => assert.equal(verdict(mine, theirs), words));
}

test("the verdict knows the player's own round from a friend's", () => {
  const own = { ...cleared(400, 20), isOwn: true };
  assert.equal(verdict(cleared(400, 19), own), "You beat your best round by 1.0 s.");
  assert.equal(verdict(cleared(400, 21), own), "Your best round wins by 1.0 s.");
});

test("the lead is counted in whatever will decide the race", () => {
  const lead = (mine, theirs, result) => Object.values(leadOf(mine, theirs, result));
  const [mine, theirs] = [unfinished(100, 30), unfinished(60, 29)];
  assert.deepEqual(lead(mine, theirs, cleared(400, 20)), [-1, "1 animal behind"]);
  assert.deepEqual(lead(mine, theirs, unfinished(200, 9)), [40, "40 points ahead"]);
  assert.deepEqual(lead(mine, mine, cleared(400, 20)), [0, "Neck and neck"]);
  assert.deepEqual(lead(cleared(400, 9), theirs, cleared(400, 20)), [1, "Cleared first"]);
  assert.deepEqual(lead(mine, cleared(400, 20), cleared(400, 20)), [-1, "Beaten to it"]);
});

test("a rival from a comment is named, in the verdict and in the answer", () => {
  const mary = { ...cleared(400, 20), name: "mary" };
  const told = (player) => [19, 20, 21].map((time) => verdict(cleared(400, time), mary, player));
  const [tie, loss] = ["A dead heat with mary.", "mary wins by 1.0 s."];
  assert.deepEqual(told("You"), ["You beat mary by 1.0 s.", tie, loss]);
  assert.deepEqual(told("I"), ["I beat mary by 1.0 s.", tie, loss]);
  assert.equal(verdict(cleared(400, 21), cleared(400, 20), "I"), "The challenger wins by 1.0 s.");
});

test("no verdict sets keys against touch without saying so", () => {
  const [touch, keys] = [cleared(400, 20), { ...cleared(400, 20), byKeys: true }];
  assert.equal(verdict(touch, keys), "A dead heat. You played by touch, against keys.");
  assert.equal(
    verdict({ ...keys, clearedAt: 9 }, touch, "I"),
    "I win by 11.0 s. I played by keys, against touch.",
  );
  assert.equal(verdict(keys, keys), "A dead heat.");
});

test("a dare gives the cats beside the time, and owns up to the keys", () => {
  assert.deepEqual(dare({ ...cleared(575, 9.1), cats: 2, name: "Mary" }), [
    "Beat 9.1 s",
    "Mary scored 575 points, 2 cats bothered. First to pen the whole herd wins.",
  ]);
  assert.deepEqual(dare({ ...unfinished(165, 21), byKeys: true }), [
    "Beat 165",
    "Your rival scored 165 points, by keys.",
  ]);
});

test("a day's herd shows its date, and is today's only on that day", () => {
  assert.match(herdName(todaysSeed()), /^Today's herd, \w+ \d+, \d{4}$/);
  assert.equal(herdName("2020-02-29"), "The herd of February 29, 2020");
  for (const seed of ["2021-02-29", "2021", "NaN-NaN-NaN"]) {
    assert.equal(herdName(seed), `Herd “${seed}”`);
  }
});
