import assert from "node:assert/strict";
import { test } from "node:test";
import { randomIndex, randomItem, seededRandom } from "../../../static/kit/random.js";
import { placesOn } from "../../../static/sheep/rules/fences.js";
import {
  fenceFaces,
  fencesFrom,
  placeFault,
  playMove,
  rollDie,
  tallyGame,
} from "../../../static/sheep/rules/game.js";
import { upTo } from "../../../static/sheep/rules/grid.js";
import { findBest } from "../../../static/sheep/solver/best.js";
import { findProspects, mistakeIn, turningPoint } from "../../../static/sheep/solver/review.js";
import { outcomeWords } from "../../../static/sheep/view/review-words.js";
import { bruteForce } from "./brute-force.js";
import { finish, gameOf, played, spec } from "./helpers.js";
import { queryOf, smallBoard } from "./small-boards.js";

/** A player who makes the best game's move two times in three, where it still fits. */
function smallGame(mode, seed) {
  const board = smallBoard(seed);
  const random = seededRandom(seed, "player");
  const dealt = gameOf(queryOf(mode, board));
  const best = finish(findBest(spec, spec.modes[mode], dealt.setup.board, fenceFaces(spec, dealt)));
  let game = dealt;
  for (const [round, face] of board.faces.entries()) {
    game = rollDie(spec, game);
    const fits = (place) => !place || !placeFault(spec, game, place);
    const any = randomItem(random, [null, ...placesOn(spec, game.setup.board, face)].filter(fits));
    const wise = randomIndex(random, 3) > 0 && fits(best.moves[round]);
    game = playMove(spec, game, wise ? best.moves[round] : any);
  }
  const truth = upTo(board.faces.length + 1).map((rounds) => {
    const standing = fencesFrom(spec, board.faces, game.moves.slice(0, rounds));
    return bruteForce({ ...board, faces: board.faces.slice(rounds), standing })[mode];
  });
  return { dealt, game, best, truth };
}

const scoresOf = (prospects) => prospects.map(({ score }) => score);
const smallGames = upTo(300).map((index) =>
  smallGame(index % 2 ? "wolf" : "classic", `review ${index}`),
);

test("what was still possible after each round is what brute force finds, in 300 games", () => {
  const turningRounds = new Set();
  for (const { dealt, game, best, truth } of smallGames) {
    const prospects = finish(findProspects(spec, game, best));
    assert.deepEqual(scoresOf(prospects), truth);
    const round = truth.findIndex((score) => score < truth[0]);
    assert.deepEqual(
      turningPoint(prospects),
      round < 0 ? null : { round, cost: truth[0] - truth[round] },
    );
    turningRounds.add(round);
    for (const [rounds, { score, moves }] of prospects.entries()) {
      const replayed = played(dealt, moves);
      assert.deepEqual([replayed.moves, tallyGame(spec, replayed).score], [moves, score]);
      assert.deepEqual(moves.slice(0, rounds), game.moves.slice(0, rounds));
    }
  }
  assert.ok([-1, 1, 2, 3, 4, 5].every((round) => turningRounds.has(round)));
});

test("each costly round has its cost, and another move to try", () => {
  for (const { game, best, truth } of smallGames.slice(0, 40)) {
    const prospects = finish(findProspects(spec, game, best));
    for (const [index, move] of game.moves.entries()) {
      const mistake = mistakeIn(prospects, index + 1);
      assert.equal(mistake?.cost ?? 0, truth[index] - truth[index + 1]);
      assert.notDeepEqual(mistake?.better, move);
    }
  }
  assert.equal(mistakeIn([], 1), null);
});

for (const limits of [{ nodesToReview: 700 }, { nodesPerStep: 4 }]) {
  test(`starved by ${JSON.stringify(limits)}, it stops short but claims nothing false`, () => {
    const starved = { ...spec, solver: { ...spec.solver, ...limits } };
    let cutShort = 0;
    for (const { game, best, truth } of smallGames) {
      const scores = scoresOf(finish(findProspects(starved, game, best)));
      assert.deepEqual(scores, truth.slice(0, scores.length));
      if (scores.length < truth.length) cutShort++;
    }
    assert.ok(cutShort > 10, `only ${cutShort} were cut short`);
  });
}

test("without a proof it says so, and names no round", () => {
  const game = played(gameOf("size=3x3&sheep=b2&rolls=12"), [null, null]);
  const best = { score: 1, moves: [], proved: false };
  const prospects = finish(findProspects(spec, game, best));
  assert.deepEqual(outcomeWords({ spec, game, isOver: true, analysis: { best, prospects } }), [
    "You 0, best found 1.",
    "Not proved best, so no turning point is named.",
  ]);
  assert.deepEqual(
    outcomeWords({
      spec,
      game,
      isOver: true,
      analysis: { best: { ...best, proved: true }, prospects: [best] },
    }),
    ["You 0, best possible 1.", "The turning point could not be proved."],
  );
});
