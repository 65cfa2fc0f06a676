import assert from "node:assert/strict";
import { test } from "node:test";
import { fenceFaces, tallyGame } from "../../../static/sheep/rules/game.js";
import { cellName, edgeName, upTo } from "../../../static/sheep/rules/grid.js";
import { pointsForPen } from "../../../static/sheep/rules/pens.js";
import { findBest } from "../../../static/sheep/solver/best.js";
import { bruteForce } from "./brute-force.js";
import { finish, gameOf, played, spec } from "./helpers.js";
import { queryOf, smallBoard } from "./small-boards.js";

/** Solves a game, and checks that the answer plays as legal moves for its score. */
function solve(query, limits = {}) {
  const game = gameOf(query);
  const { mode, board } = game.setup;
  const limited = { ...spec, solver: { ...spec.solver, ...limits } };
  const best = finish(findBest(limited, spec.modes[mode], board, fenceFaces(spec, game)));
  const replayed = played(game, best.moves);
  assert.deepEqual(replayed.moves, best.moves, query);
  assert.equal(tallyGame(spec, replayed).score, best.score, query);
  return best;
}

const smallBoards = upTo(150).map((index) => {
  const board = smallBoard(`small ${index}`);
  return { board, truth: bruteForce(board) };
});

for (const mode of ["classic", "wolf"]) {
  test(`it proves what brute force finds on 150 small boards in ${mode}`, () => {
    for (const { board, truth } of smallBoards) {
      const { score, proved } = solve(queryOf(mode, board));
      assert.deepEqual([score, proved], [truth[mode], true], queryOf(mode, board));
    }
    const scoring = smallBoards.filter(({ truth }) => truth[mode] > 0);
    assert.ok(scoring.length >= 100, `only ${scoring.length} boards can be scored on`);
  });
}

const SHORT_ENDING = { nodesToStretch: 1000, nodesToRecheck: 600 };

for (const limits of [{ nodes: 600 }, { nodesPerStep: 6 }]) {
  test(`starved by ${JSON.stringify(limits)}, it never calls a lesser score proved`, () => {
    const lesser = smallBoards
      .map(({ board, truth }) => ({
        ...solve(queryOf("wolf", board), { ...SHORT_ENDING, ...limits }),
        truth,
      }))
      .filter(({ score, truth }) => score < truth.wolf);
    assert.ok(lesser.length > 5);
    assert.deepEqual(
      lesser.filter(({ proved }) => proved),
      [],
    );
  });
}

test("a full-size board has the same proved best when it is given a quarter turn", () => {
  for (const index of upTo(6)) {
    const mode = index % 2 ? "wolf" : "classic";
    const game = gameOf(`mode=${mode}&size=9x6&rounds=9&seed=turn${index}`);
    const { board } = game.setup;
    const turn = (name) =>
      "abcdef"[6 - name[1]] +
      ("abcdefghi".indexOf(name[0]) + 1) +
      ({ n: "e", e: "s", s: "w", w: "n" }[name[2]] ?? "");
    const sheep = board.sheep.map((cell) => turn(cellName(board, cell)));
    const bushes = board.bushes.map((edge) => turn(edgeName(board, edge)));
    const turned = solve(
      `mode=${mode}&size=6x9&rounds=9&sheep=${sheep}&bushes=${bushes}&seed=turn${index}`,
    );
    const best = solve(String(new URLSearchParams(game.setup.link)));
    assert.deepEqual([turned.score, turned.proved, best.proved], [best.score, true, true]);
  }
});

test("the proof's premise holds: joining two pens never loses points", () => {
  for (const mode of Object.values(spec.modes)) {
    for (const a of upTo(41)) {
      for (const b of upTo(41)) {
        assert.ok(pointsForPen(mode, a + b) >= pointsForPen(mode, a) + pointsForPen(mode, b));
      }
    }
  }
});

test("it uses no roll from the wolf's on", () => {
  assert.equal(solve("mode=wolf&seed=a&rolls=2222222622").moves.length, 7);
});

test("with no rolls yet, the best is nothing", () => {
  const { score, moves, proved } = solve("rolls=table");
  assert.deepEqual([score, moves, proved], [0, [], true]);
});

test("the largest game stops at its budget, unproved, with the same answer each time", () => {
  const query = "mode=wolf&size=9x9&rounds=32&sheep=81&bushes=20&seed=b1";
  const limits = { nodes: 500_000, nodesToStretch: 400_000, nodesToRecheck: 100_000 };
  const best = solve(query, limits);
  assert.equal(best.proved, false);
  assert.ok(best.score > 13);
  assert.ok(best.nodes < 1_000_000 + 6 * spec.solver.nodesPerStep);
  assert.deepEqual(solve(query, limits), best);
});

for (const [board, sheep] of [
  ["sheep=81&bushes=7&seed=b1", 72],
  ["sheep=81&bushes=20&seed=b1", 70],
  ["sheep=40&bushes=8&seed=b1", 37],
]) {
  test(`with fence to spare it pens most of a crowded flock in one: ${board}`, () => {
    const limits = { nodes: 500_000, nodesToRecheck: 0 };
    const { score } = solve(`mode=wolf&size=9x9&rounds=32&${board}`, limits);
    assert.ok(score >= pointsForPen(spec.modes.wolf, sheep), `only ${score}`);
  });
}

test("it pauses after at most two bounded steps, even where every glance is cut short", () => {
  const game = gameOf("mode=wolf&size=9x9&rounds=32&sheep=81&bushes=20&seed=b1");
  let steps = 0;
  const solver = {
    ...SHORT_ENDING,
    nodes: 500_000,
    nodesPerGlance: [1],
    get nodesPerStep() {
      steps++;
      return 5000;
    },
  };
  let most = 0;
  for (const _ of findBest(
    { ...spec, solver },
    spec.modes.wolf,
    game.setup.board,
    fenceFaces(spec, game),
  )) {
    most = Math.max(most, steps);
    steps = 0;
  }
  assert.equal(most, 2);
});
