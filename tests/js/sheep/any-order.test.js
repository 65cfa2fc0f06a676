import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { challengeFrom, linkToBeat } from "../../../static/sheep/rules/challenge.js";
import { placesOn } from "../../../static/sheep/rules/fences.js";
import { tallyGame } from "../../../static/sheep/rules/game.js";
import { linkQuery } from "../../../static/sheep/rules/links.js";
import { friendsLink } from "../../../static/sheep/rules/replays.js";
import { saveOf } from "../../../static/sheep/rules/saves.js";
import { attemptOf } from "../../../static/sheep/storage.js";
import { spec } from "./helpers.js";
import { newProfile, Tab } from "./tab.js";

const LINKS = [
  "size=3x3&sheep=a1,c3&rolls=1122",
  "size=3x3&sheep=4&bushes=1&rounds=7&seed=a",
  "mode=wolf&size=3x3&sheep=4&bushes=1&rounds=7&seed=a",
  "mode=wolf&size=3x3&sheep=4&bushes=1&rounds=7&seed=a&rolls=table",
  "size=3x2&sheep=a1,b2&rounds=7&rolls=table",
  "beat=1&size=3x3&sheep=b2&rolls=12&mode=classic",
  "size=0",
  "",
];
// Enough to prove these small boards, and to give up soon on a full one.
const solver = { nodes: 20_000, nodesToStretch: 0, nodesToRecheck: 0, nodesToReview: 40_000 };

function playRound(tab, pick) {
  const { play } = tab;
  play.roll((pick % 6) + 1);
  if (play.phase !== "place") return;
  const places = placesOn(spec, tab.game.setup.board, tab.game.rolls[tab.game.moves.length]);
  const before = tab.game;
  play.makeMove(play.hint?.place ?? places[pick % places.length]);
  if (tab.game === before) play.makeMove(null);
}

const BUTTONS = "next pass undo undo redo reroll restart best again classic wolf today table";
const CONTROLS = [
  ...BUTTONS.split(" ").map((name) => [name, (tab) => tab.does(name).agree?.()]),
  ["roll", (tab, pick) => tab.play.roll((pick % 6) + 1)],
  ...Array(5).fill(["round", playRound]),
  ...Array(2).fill([
    "finish",
    (tab, pick) => {
      for (let round = 0; round < 11; round++) playRound(tab, pick + 7 * round);
    },
  ]),
  ["retry", (tab) => tab.does("wait retry")],
  [
    "retry from the review",
    (tab, pick) => {
      tab.does("wait").play.showReview(1 + (pick % 4));
      tab.does("retry");
    },
  ],
  ["link", (tab, pick) => tab.visit(LINKS[pick % LINKS.length])],
  [
    "own link",
    (tab) =>
      tab.visit(linkQuery(linkToBeat(friendsLink(spec, tab.game), challengeFrom(spec, tab.game)))),
  ],
  ["recent", (tab, pick) => tab.store.games.read().length > 0 && tab.openRecent(pick)],
  ["reload", (tab) => tab.reload()],
];

const anyControl = fc
  .constantFrom(...CONTROLS)
  .map(([name, use]) => ({ use, [fc.toStringMethod]: () => name }));
const anySteps = fc.array(fc.tuple(anyControl, fc.nat(999)), { maxLength: 24, size: "max" });
const nameOf = (game) => `${saveOf(game).link} #${attemptOf(game)}`;

/** What a reload would show, in a copy of the profile, so that the tab plays on undisturbed. */
function reloaded(tab, stored) {
  newProfile(stored);
  const copy = new Tab(tab.address.search.slice(1), { session: { ...tab.session } });
  copy.play.analysis.stop();
  return copy;
}

test("after any order of actions, a reload gives the same game, and no game or score is lost", () => {
  const reached = new Set();
  const property = fc.property(fc.constantFrom(...LINKS.slice(0, 6)), anySteps, (link, steps) => {
    let stored = newProfile();
    const tab = new Tab(link, { solver });
    for (const [{ use }, pick] of steps) {
      const before = tab.game;
      tab.focus();
      use(tab, pick);
      const { game, play } = tab;
      assert.ok(tab.words);

      const copy = reloaded(tab, stored);
      assert.deepEqual(copy.game, game);
      assert.deepEqual([copy.play.record, copy.store.damagedKeys], [play.record, []]);
      if (nameOf(game) !== nameOf(before) && before.rolls.length > 0) {
        const left = saveOf(copy.store.findGame(before.setup, attemptOf(before)));
        assert.deepEqual([left.rolls, left.moves], [saveOf(before).rolls, saveOf(before).moves]);
      }
      if (play.isOver && !game.practice && game.setup.dice) {
        assert.ok(play.record >= tallyGame(spec, game).score);
      }
      stored = newProfile(stored);

      const { rolls, moves, undone, hint, secondGo, challenge } = game;
      const diceAhead = rolls.length > moves.length + undone.length + 1;
      const states = { diceAhead, hint, secondGo, challenge, over: play.isOver };
      for (const [state, holds] of Object.entries(states)) if (holds) reached.add(state);
    }
  });
  fc.assert(property, { numRuns: 80 });
  assert.deepEqual([...reached].sort(), ["challenge", "diceAhead", "hint", "over", "secondGo"]);
});
