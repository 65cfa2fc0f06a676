import assert from "node:assert/strict";
import { test } from "node:test";
import { pointsForPen, tallyPens } from "../../../static/sheep/rules/pens.js";
import { pathOf, setupOf, spec } from "./helpers.js";

/** The unit steps round a rectangle, clockwise from its top left. */
function ring(left, top, right, bottom) {
  const points = [[left, top]];
  for (let x = left + 1; x <= right; x++) points.push([x, top]);
  for (let y = top + 1; y <= bottom; y++) points.push([right, y]);
  for (let x = right - 1; x >= left; x--) points.push([x, bottom]);
  for (let y = bottom - 1; y >= top; y--) points.push([left, y]);
  return points;
}

function pensOf(query, fences) {
  const { mode, board } = setupOf(query);
  const { pens, saved, score } = tallyPens(spec.modes[mode], board, fences);
  return { pens: pens.map(({ cells, sheep }) => [cells.length, sheep]), saved, score };
}

const NOTHING = { pens: [], saved: 0, score: 0 };

test("a closed pen saves the sheep inside it, on the rim too", () => {
  assert.deepEqual(pensOf("sheep=a1,b1,c1", [ring(0, 0, 2, 1)]), {
    pens: [[2, 2]],
    saved: 2,
    score: 2,
  });
});

test("the rim protects on no side", () => {
  assert.deepEqual(pensOf("sheep=d4", []), NOTHING);
  for (const gap of [0, 1, 2, 3]) {
    const sides = [0, 1, 2, 3].map((side) => ring(0, 0, 1, 1).slice(side, side + 2));
    assert.deepEqual(
      pensOf(
        "size=1x1&sheep=a1",
        sides.filter((_, index) => index !== gap),
      ),
      NOTHING,
    );
  }
});

test("a bush in a wall is a gap", () => {
  assert.deepEqual(pensOf("sheep=b2&bushes=b2n", [pathOf("1,1 1,2 2,2 2,1")]), NOTHING);
});

test("a bush or a stub of fence inside a pen does not divide it", () => {
  const query = "mode=wolf&sheep=a1,b1&bushes=a2e";
  const { pens, score } = pensOf(query, [ring(0, 0, 2, 2), pathOf("1,0 1,1")]);
  assert.deepEqual([pens, score], [[[4, 2]], 3]);
});

test("a pen inside a pen is scored apart", () => {
  const fences = [ring(0, 0, 5, 5), ring(1, 1, 4, 4), ring(2, 2, 3, 3)];
  assert.deepEqual(pensOf("mode=wolf&sheep=a1,e5,a5,b2,d4,c3,g7", fences), {
    pens: [
      [16, 3],
      [8, 2],
      [1, 1],
    ],
    saved: 6,
    score: 5 + 3 + 1,
  });
});

test("pens that meet at a corner are two pens, and an empty pen scores nothing", () => {
  const fences = [ring(0, 0, 1, 1), ring(1, 1, 2, 2), ring(4, 4, 5, 5)];
  assert.deepEqual(pensOf("mode=wolf&sheep=a1,b2", fences), {
    pens: [
      [1, 1],
      [1, 1],
      [1, 0],
    ],
    saved: 2,
    score: 2,
  });
});

test("Wolf scores by its table and then 4 a sheep; Classic scores 1 a sheep", () => {
  const flocks = [0, 1, 2, 3, 4, 5, 6, 7, 13];
  const points = (mode) => flocks.map((sheep) => pointsForPen(spec.modes[mode], sheep));
  assert.deepEqual(points("wolf"), [0, 1, 3, 5, 8, 12, 16, 20, 44]);
  assert.deepEqual(points("classic"), flocks);
});
