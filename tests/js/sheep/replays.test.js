import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import {
  playMove,
  rollDie,
  roundsLeft,
  startOver,
  undoMove,
} from "../../../static/sheep/rules/game.js";
import { linkQuery } from "../../../static/sheep/rules/links.js";
import {
  flockQuery,
  friendsLink,
  isRewound,
  tableSetup,
} from "../../../static/sheep/rules/replays.js";
import { sealRolls, unsealRolls } from "../../../static/sheep/rules/sealed.js";
import { anyQuery, gameOf, played, setupOf, spec } from "./helpers.js";

const atTable = (rolls) =>
  [...rolls].reduce(
    (game, face) => playMove(spec, rollDie(spec, game, Number(face)), null),
    gameOf("mode=wolf&seed=a&rolls=table"),
  );

test("an undo in play begins no second go, but one after the end or a start over does", () => {
  const [begun, over] = [2, 3].map((count) => played(gameOf("rolls=123"), Array(count).fill(null)));
  const games = [undoMove(begun), over, undoMove(over), startOver(begun)];
  assert.deepEqual(
    games.map((game) => isRewound(spec, game)),
    [false, false, true, true],
  );
});

test("a finished table's link has its rolls, and looks alike whenever the wolf came", () => {
  for (const rolls of ["11111116", "111111115", "1111111114", "1111111111"]) {
    const table = atTable(rolls);
    const link = friendsLink(spec, table);
    const friend = gameOf(linkQuery(link));
    assert.match(link.rolls, /^[a-z]{11}$/);
    assert.deepEqual([friend.setup.link, roundsLeft(spec, friend)], [link, 10]);
    assert.deepEqual(played(friend, Array(10).fill(null)).rolls, table.rolls);
    assert.equal(flockQuery(spec, friend), flockQuery(spec, table));
  }
});

// As it was shared. Every later release must read it.
test("a sealed link gives the rolls that it gave", () => {
  assert.equal(setupOf("mode=wolf&seed=a&rolls=tprfcvzkhbn").dice.join(""), "5666666551");
});

test("any rolls come back from their seal, and no part of a seal is taken for the whole", () => {
  const anyFaces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 7, maxLength: 32 });
  fc.assert(
    fc.property(anyFaces, fc.nat(), (faces, pick) => {
      const code = sealRolls(faces);
      assert.equal(unsealRolls(code), faces.join(""));
      const cut = code.slice(0, 2 + (pick % (code.length - 2)));
      assert.throws(() => setupOf(`rolls=${cut}`), /cut short or changed/);
    }),
  );
});

test("the link on a printed sheet opens that board, at a table", () => {
  fc.assert(
    fc.property(anyQuery, (query) => {
      const setup = setupOf(query);
      const { mode, board, rounds, dice } = setupOf(linkQuery(tableSetup(spec, setup).link));
      assert.deepEqual([mode, board, rounds, dice], [setup.mode, setup.board, setup.rounds, null]);
    }),
  );
});
