import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { challengeFrom } from "../../../static/sheep/rules/challenge.js";
import { invitationWords } from "../../../static/sheep/view/notes.js";
import { statusWords } from "../../../static/sheep/view/words.js";
import { gameOf, spec } from "./helpers.js";
import { newProfile, Tab } from "./tab.js";

// A U and a straight pen b2.
const TINY = "size=3x3&sheep=b2,c3&rolls=12";
const PEN_ONE = "next 0,1,1 next 0,1,1";
// Two Us and two straights can pen both sheep. This player wastes the second U.
const TWO_PENS = "size=3x3&sheep=a1,c3&rolls=1122";
const WASTE_A_U = "next 0,0,0 next 0,0,2 next 0,0,0 next pass";
const TABLE = "mode=wolf&size=3x3&sheep=b2&rounds=7&rolls=table";
const PEN_AT_TABLE = "1 0,1,1 2 0,1,1 1 pass 1 pass";

let stored;
beforeEach(() => {
  stored = newProfile();
});

for (const move of ["pass", "0,0,4"]) {
  test(`three rounds, Roll, Undo twice and “${move}” are the same game after a reload`, () => {
    const tab = new Tab("seed=b3").does(`${"next next ".repeat(3)} next undo undo ${move}`);
    const { game } = tab;
    assert.deepEqual([game.rolls.length, game.moves.length, game.secondGo], [4, 2, false]);
    assert.deepEqual(tab.reload().game, game);
  });
}

test("a game ends with the best score and the costliest round, unasked", () => {
  const tab = new Tab(TWO_PENS).does(`${WASTE_A_U} wait`);
  assert.match(tab.words, /Your best yet! You 1, best possible 2\. Round 2 cost most: 1 sheep\./);
  assert.deepEqual([tab.kind, tab.reload().play.record], ["Classic", 1]);
});

test("a retry keeps its hint through moves, undos and reloads, and the first go", () => {
  const tab = new Tab(TWO_PENS).does(`${WASTE_A_U} wait retry`);
  while (!tab.play.isOver) {
    assert.match(tab.reload().words, /Purple: the way to 2 sheep\. Rolled \d\. Purple keeps 2/);
    assert.deepEqual(
      tab.play.hint.pens.map(({ cells }) => cells),
      [[0], [8]],
    );
    const { place } = tab.play.hint;
    assert.equal(tab.does("pass").play.hint?.followed ?? false, false);
    tab.does("undo").play.makeMove(place);
  }
  assert.match(tab.does("wait").words, /You 2, best possible 2\. Nobody could have done better/);
  assert.equal(tab.play.record, 1);
  assert.equal(tab.recent[0], "Classic · second go · practice · finished · 2 sheep");
  assert.equal(tab.recent.at(-1), "Classic · finished · 1 sheep");
});

test("a hint offers no fence where one stands in its way", () => {
  const tab = new Tab("size=3x3&sheep=b2&rolls=122").does(
    "next pass next pass next pass wait retry",
  );
  tab.play.makeMove(tab.play.hint.place);
  const [, second, third] = tab.game.hint;
  tab.play.makeMove(second ? null : third);
  assert.deepEqual([tab.play.hint.place, tab.play.hint.pens.length], [null, 1]);
});

test("a retry never writes over a second go that is under way", () => {
  const tab = new Tab(TWO_PENS).does(`${WASTE_A_U} undo undo undo pass`);
  tab.openRecent(1).does("wait retry");
  assert.ok(tab.recent.includes("Classic · second go · round 3 · 0 sheep"));
});

test("Show best draws the best game that keeps the player's good fences", () => {
  const tab = new Tab(TWO_PENS).does("next 1,2,2 next pass next pass next pass wait best");
  assert.deepEqual(tab.play.shownMoves[0], { turn: 1, x: 2, y: 2 });
  assert.match(tab.words, /Purple: the best fences\. 2 sheep, proved best\./);
});

test("a second go is announced before the move, explained after it, and has its own record", () => {
  const tab = new Tab(TWO_PENS).does(`${WASTE_A_U} undo undo undo`);
  assert.equal(tab.kind, "Classic");
  assert.match(tab.words, /You have seen these dice, so a new move starts a second go\./);
  tab.does("0,2,2 0,0,0 0,1,2").reload();
  assert.deepEqual([tab.kind, tab.play.record], ["Classic · second go", 2]);
  assert.match(tab.words, /Second go: you had seen these dice\./);
  assert.deepEqual([tab.openRecent(1).kind, tab.play.record], ["Classic", 1]);
});

for (const [query, steps, marked] of [
  ["seed=b3", "next pass undo next", false],
  ["seed=b3", "next pass next pass restart redo redo next pass", false],
  ["seed=b3", "next pass next pass restart next", true],
  ["seed=b3", "next pass next pass undo undo next", true],
  [TINY, `${PEN_ONE} undo next`, false],
  [TINY, `${PEN_ONE} undo pass`, true],
  [TABLE, "1 pass 2 pass restart agree 3 pass", false],
  [TABLE, `${PEN_AT_TABLE} 6 again 3 pass`, false],
  [TABLE, `${PEN_AT_TABLE} 6 reroll 1 pass`, false],
]) {
  test(`“${steps}” is ${marked ? "a" : "no"} second go`, () => {
    assert.equal(new Tab(query).does(steps).game.secondGo, marked);
  });
}

test("a finished flock is a second go after its save is gone, but not with other dice", () => {
  new Tab(TINY).does(PEN_ONE);
  delete stored["sheep-games"];
  const marks = ["12", "21", "table"].map(
    (rolls) => new Tab(TINY.replace("12", rolls)).game.secondGo,
  );
  assert.deepEqual(marks, [true, false, false]);
});

for (const begin of ["next", "today"]) {
  test(`after “${begin}”, Show best asks first`, () => {
    const tab = new Tab("seed=b3").does(begin);
    const before = { ...stored };
    assert.deepEqual([tab.does("best").play.showingBest, stored], [false, before]);
    assert.equal(tab.does("agree next").game.practice, true);
  });
}

test("an early look makes a practice game that sets no best, even after a reload", () => {
  const tab = new Tab(TINY).does("best wait").reload().does(PEN_ONE);
  assert.deepEqual([tab.kind, tab.play.record], ["Classic · practice", null]);
  assert.match(tab.words, /Practice: you have seen the best\./);
});

test("the answer is never below the player's own score, and is not called proved", () => {
  const solver = { nodes: 0, nodesToStretch: 0, nodesToRecheck: 0 };
  const tab = new Tab(TINY, { solver }).does(`${PEN_ONE} best wait`);
  assert.match(tab.words, /1 sheep, best found\./);
  assert.deepEqual(tab.play.shownMoves, tab.game.moves);
});

test("at a table Show best needs a roll, and a new roll takes the old answer away", () => {
  const tab = new Tab(TABLE).does("best");
  assert.deepEqual([tab.notice.startsWith("Enter a roll"), tab.game.practice], [true, false]);
  assert.equal(tab.does("1 best agree wait").play.analysis.best.score, 0);
  assert.equal(tab.does("next pass 2").play.analysis.best, null);
  assert.equal(tab.does("best wait").play.analysis.best.score, 1);
});

test("a mistyped wolf is taken back with its best, even after a reload", () => {
  const tab = new Tab(TABLE).does(`${PEN_AT_TABLE} 6`).reload();
  assert.match(tab.words, /Mistyped\? Change roll\./);
  assert.equal(tab.play.record, 1);
  assert.deepEqual([tab.does("reroll").play.phase, tab.reload().play.record], ["roll", null]);
});

test("taking back a roll leaves the best of an earlier game, and a retry takes back none", () => {
  const tab = new Tab(TABLE).does("2 pass 2 pass 2 pass 2 pass 6 again");
  assert.equal(tab.does(`${PEN_AT_TABLE} 1 pass 1 pass 1 pass`).play.record, 1);
  assert.equal(tab.does("undo reroll").play.record, 0);
  tab.does("2 pass wait").play.showReview(1);
  assert.equal(tab.does("retry reroll agree").play.record, 1);
});

test("changing an earlier roll, or starting over at a table, asks first", () => {
  const tab = new Tab(TABLE).does("1 pass 2 pass undo undo");
  assert.deepEqual(tab.does("reroll restart").game.rolls, [1, 2]);
  assert.deepEqual(tab.does("restart agree").game.rolls, []);
  assert.deepEqual(tab.openRecent(1).game.rolls, [1, 2]);
  assert.deepEqual(tab.does("reroll agree").game.rolls, []);
});

for (const button of ["again", "classic", "wolf"]) {
  test(`“${button}” gives everyone at a table the same new board`, () => {
    const [host, guest] = ["1 pass", ""].map((steps) => {
      newProfile();
      const tab = new Tab("seed=b3&rolls=table").does(steps);
      return [1, 2].map(() => tab.does(button).game.setup);
    });
    assert.deepEqual(host, guest);
    assert.notDeepEqual(host[0].board, host[1].board);
    assert.equal(host[0].dice, null);
  });
}

for (const rolls of ["", "&rolls=table", "&rolls=1111111"]) {
  test(`the next game on a typed sheet is on that sheet, and the last is kept: “${rolls}”`, () => {
    const tab = new Tab(`sheep=c2,d2${rolls}`).does("1 pass");
    const { board } = tab.game.setup;
    assert.match(tab.does("again").words, /Your other game is in Recent games\./);
    assert.deepEqual([tab.game.setup.board, tab.game.rolls], [board, []]);
    assert.equal(tab.recent.length, 2);
  });
}

test("Today's flock is one Classic game, whatever was being played", () => {
  const setups = ["", "mode=wolf", TABLE, TINY].map(
    (query) => new Tab(query).does("today").game.setup,
  );
  for (const { link } of setups)
    assert.match(`${Object.values(link)}`, /^classic,\d{4}-\d\d-\d\d$/);
});

test("a friend's score is shown, kept through a reload, and settled at the end", () => {
  const toBeat = (score) => `beat=${score}&${TINY}&mode=classic`;
  const tab = new Tab(toBeat(1));
  assert.match(invitationWords(tab.game), /^A friend invites you .* Score to beat: 1 sheep\.$/);
  assert.match(tab.visit("").words, /^Score to beat: 1 sheep\./);
  assert.match(tab.does(PEN_ONE).words, /^You tied with your friend’s 1\./);
  assert.match(tab.visit(toBeat(0)).words, /^You beat your friend’s 0!/);
  assert.match(tab.visit(toBeat(2)).visit(toBeat("me")).words, /friend’s 2 wins/);
  assert.doesNotMatch(tab.does("again").address.search, /beat/);
  assert.equal(tab.reload().game.challenge, undefined);
});

test("a friend's link that is cut anywhere after its score sets no score to beat", () => {
  const { search } = new Tab("beat=12&mode=classic&size=8x8&seed=2026-12-31").address;
  assert.equal(search, "?beat=12&size=8x8&seed=2026-12-31&mode=classic");
  for (let length = "?beat".length; length < search.length; length++) {
    newProfile();
    const tab = new Tab(search.slice(1, length));
    assert.match(tab.notice, /^That link cannot be played/);
    assert.equal(tab.game.challenge, undefined);
  }
});

test("a link offers a score only once it is final, and says if the dice were known", () => {
  const tab = new Tab(TINY);
  const offers = ["next", "0,1,1 next 0,1,1", "undo pass"].map((steps) =>
    challengeFrom(spec, tab.does(steps).game),
  );
  assert.deepEqual(offers, ["me", "1", "0-seen"]);
  assert.match(new Tab("beat=9-seen&mode=wolf&seed=a").words, /9 points, knowing the dice\./);
});

test("a bad link names its fault and changes nothing, and a good one keeps the game in hand", () => {
  const tab = new Tab().does("next pass");
  const [before, { game }] = [{ ...stored }, tab];
  assert.match(tab.visit("beat=lots&seed=a&mode=wolf").notice, /“beat” must be a score/);
  assert.deepEqual([tab.game, stored], [game, before]);
  assert.deepEqual(tab.visit("seed=a").openRecent(1).reload().game, game);
});

test("a link that a mail program escaped deals its own flock, and the address is mended", () => {
  const tab = new Tab("mode=wolf&amp;seed=b3&amp;utm=x");
  assert.deepEqual(tab.game, gameOf("mode=wolf&seed=b3"));
  assert.equal(tab.address.search, "?mode=wolf&seed=b3&utm=x");
});

test("a fresh seed has no letters to mistake for digits on a printed sheet", () => {
  assert.match(new Tab().game.setup.link.seed, /^\d+$/);
});

test("two tabs on one game follow each other, a look at the best included", () => {
  const [first, second] = [new Tab(TINY), new Tab(TINY)];
  second.does("next pass best agree next");
  first.play.followOtherTabs();
  assert.deepEqual(first.game, second.game);
});

test("tabs on different games, or different goes, each reload their own", () => {
  const first = new Tab(TINY).does(PEN_ONE);
  const { game } = first;
  const second = new Tab(TINY).does("undo pass");
  assert.deepEqual(first.reload().game, game);
  second.does("wolf next");
  assert.deepEqual(first.visit("").game, game);
});

test("the preview names a bush in the way, and a fence that fits nowhere is passed", () => {
  const { play } = new Tab("size=4x4&sheep=d4&bushes=a1n&rolls=2").does("next");
  play.pointAt([1, 0]);
  assert.match(statusWords(play)[1], /Not here: a bush is in the way/);
  const tab = new Tab("size=1x1&sheep=a1&rolls=21").does("next");
  assert.match(tab.words, /It fits nowhere/);
  assert.deepEqual(tab.does("next").game.moves, [null]);
});
