import assert from "node:assert/strict";
import { test } from "node:test";
import {
  fenceFault,
  fencePath,
  placesOn,
  rotationsOf,
} from "../../../static/sheep/rules/fences.js";
import { pathOf, setupOf, spec } from "./helpers.js";

const ORIENTATIONS = {
  1: ["0,0 0,1 1,1 1,0", "1,0 0,0 0,1 1,1", "1,1 1,0 0,0 0,1", "0,1 1,1 1,0 0,0"],
  2: ["0,0 1,0 2,0", "0,0 0,1 0,2"],
  3: ["0,0 0,1 0,2 1,2", "2,0 1,0 0,0 0,1", "1,2 1,1 1,0 0,0", "0,1 1,1 2,1 2,0"],
  4: ["1,0 1,1 1,2 0,2", "2,1 1,1 0,1 0,0", "0,2 0,1 0,0 1,0", "0,0 1,0 2,0 2,1"],
  5: ["0,0 0,1 1,1 1,2", "2,0 1,0 1,1 0,1"],
  6: ["1,0 1,1 0,1 0,2", "2,1 1,1 1,0 0,0"],
};

const open = setupOf("size=7x8&sheep=a1").board;
const faultOf = (standing, path, board = open) =>
  fenceFault(board, standing.map(pathOf), pathOf(path));

for (const [face, paths] of Object.entries(ORIENTATIONS)) {
  test(`face ${face} has its ${paths.length} rotations, clockwise, and no mirror image`, () => {
    assert.deepEqual(rotationsOf(spec, face), paths.map(pathOf));
  });

  for (const [turn, path] of paths.map(pathOf).entries()) {
    test(`face ${face}, turn ${turn}, may lie on each rim but not past it`, () => {
      const east = 7 - Math.max(...path.map(([x]) => x));
      const south = 8 - Math.max(...path.map(([, y]) => y));
      const faultAt = ([x, y]) => fenceFault(open, [], fencePath(spec, face, { turn, x, y }));
      for (const corner of [
        [0, 3],
        [east, 3],
        [3, 0],
        [3, south],
        [0, 0],
        [east, south],
      ]) {
        assert.equal(faultAt(corner), null);
      }
      for (const corner of [
        [-1, 3],
        [east + 1, 3],
        [3, -1],
        [3, south + 1],
      ]) {
        assert.deepEqual(faultAt(corner), { kind: "off" });
      }
      const places = placesOn(spec, open, face).filter((place) => place.turn === turn);
      assert.equal(places.length, (east + 1) * (south + 1));
    });
  }
}

test("two fences may not run straight through one point", () => {
  for (const across of ["1,2 2,2 3,2", "1,1 1,2 2,2 3,2", "1,2 2,2 3,2 3,1"]) {
    for (const down of ["2,1 2,2 2,3", "2,1 2,2 2,3 3,3", "2,1 2,2 2,3 1,3"]) {
      assert.deepEqual(faultOf([across], down), { kind: "cross", point: [2, 2] });
      assert.deepEqual(faultOf([down], across), { kind: "cross", point: [2, 2] });
    }
  }
});

for (const [how, standing, path] of [
  ["end to end", ["0,2 1,2 2,2"], "2,2 3,2 4,2"],
  ["end to side", ["1,2 2,2 3,2"], "2,2 2,3 2,4"],
  ["corner to corner", ["1,1 1,2 2,2 2,1"], "2,3 2,2 3,2 3,3"],
  ["where two others meet end to end", ["0,2 1,2 2,2", "2,2 3,2 4,2"], "2,1 2,2 2,3"],
]) {
  test(`fences may touch ${how}`, () => assert.equal(faultOf(standing, path), null));
}

test("a fence may not share an edge, whichever way it runs", () => {
  assert.equal(faultOf(["1,2 2,2 3,2"], "4,2 3,2 2,2").kind, "fence");
  assert.equal(faultOf(["0,0 0,1 1,1 1,0"], "1,0 1,1 1,2").kind, "fence");
});

test("a fence may not lie on a bush, on the rim or inside, but may touch one", () => {
  const { board } = setupOf("size=7x8&sheep=a1&bushes=c2n,g8e");
  assert.equal(faultOf([], "1,1 2,1 3,1", board).kind, "bush");
  assert.equal(faultOf([], "7,6 7,7 7,8", board).kind, "bush");
  assert.equal(faultOf([], "2,0 2,1 2,2", board), null);
});
