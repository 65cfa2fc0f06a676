import assert from "node:assert/strict";
import { test } from "node:test";
import { randomIndex, randomItem, seededRandom } from "../../../static/kit/random.js";
import { placesOn } from "../../../static/sheep/rules/fences.js";
import {
  fenceFaces,
  fencesFrom,
  isSameMove,
  placeFault,
  playMove,
  rollDie,
  tallyGame,
} from "../../../static/sheep/rules/game.js";
import { upTo } from "../../../static/sheep/rules/grid.js";
import { findBest } from "../../../static/sheep/solver/best.js";
import {
  bestFromRound,
  costliestRound,
  costOfRound,
  findProspects,
} from "../../../static/sheep/solver/review.js";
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
const smallGames = upTo(150).map((index) =>
  smallGame(index % 2 ? "wolf" : "classic", `review ${index}`),
);

test("what was still possible after each round is what brute force finds, in 150 games", () => {
  let afterALesserLoss = 0;
  for (const { dealt, game, best, truth } of smallGames) {
    const prospects = finish(findProspects(spec, game, best));
    assert.deepEqual(scoresOf(prospects), truth);
    const costs = game.moves.map((_, round) => truth[round] - truth[round + 1]);
    const { round = 0, cost = 0 } = costliestRound(prospects) ?? {};
    assert.deepEqual([cost, costs[round - 1] ?? 0], Array(2).fill(Math.max(...costs)));
    if (costs.slice(0, round - 1).some(Boolean)) afterALesserLoss++;
    for (const [rounds, { score, moves }] of prospects.entries()) {
      const replayed = played(dealt, moves);
      assert.deepEqual([replayed.moves, tallyGame(spec, replayed).score], [moves, score]);
      assert.deepEqual(moves.slice(0, rounds), game.moves.slice(0, rounds));
    }
  }
  assert.ok(afterALesserLoss > 0);
});

test("each costly round has its cost, and another move to try", () => {
  for (const { game, best, truth } of smallGames.slice(0, 40)) {
    const prospects = finish(findProspects(spec, game, best));
    for (const [index, move] of game.moves.entries()) {
      const cost = truth[index] - truth[index + 1];
      const { score, moves } = bestFromRound(prospects, index + 1);
      assert.deepEqual([costOfRound(prospects, index + 1), score], [cost, truth[index]]);
      assert.equal(isSameMove(moves[index], move), cost === 0);
    }
  }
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
    assert.ok(cutShort > 5, `only ${cutShort} were cut short`);
  });
}

test("without a proof it says so, and names no round", () => {
  const game = played(gameOf("size=3x3&sheep=b2&rolls=12"), [null, null]);
  const best = { score: 1, moves: [], proved: false };
  const prospects = finish(findProspects(spec, game, best));
  assert.deepEqual(outcomeWords({ spec, game, isOver: true, analysis: { best, prospects } }), [
    "You 0, best found 1.",
    "Not proved best, so no round is blamed.",
  ]);
  assert.deepEqual(
    outcomeWords({
      spec,
      game,
      isOver: true,
      analysis: { best: { ...best, proved: true }, prospects: [best] },
    }),
    ["You 0, best possible 1.", "No round’s cost could be proved."],
  );
});

test("it names the round that cost most, and says so only if no unproved round can have", () => {
  const game = played(gameOf("sheep=b2&rolls=1212"), Array(4).fill(null));
  const lesson = (...scores) => {
    const analysis = {
      best: { score: 9, proved: true },
      prospects: scores.map((score) => ({ score })),
    };
    return outcomeWords({ spec, game, isOver: true, analysis })[1];
  };
  assert.equal(lesson(9, 8, 4, 4, 0), "Round 2 cost most: 4 sheep.");
  assert.equal(lesson(9, 8, 3), "Round 2 cost most: 5 sheep.");
  assert.equal(lesson(9, 8, 6), "Round 2 cost 2 sheep; later ones may have cost more.");
});
