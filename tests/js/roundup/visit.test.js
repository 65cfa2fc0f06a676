// What a visit brings with it: a link and a stored best score.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readBest, storeIfBest } from "../../../static/roundup/best.js";
import { readLink } from "../../../static/roundup/links.js";
import { spec } from "./helpers.js";

const KEY = "goatRoundupBest";
const readSeed = (query) => readLink(spec, query);

function storing(text) {
  const items = new Map([[KEY, text]]);
  const value = { getItem: (key) => items.get(key), setItem: (key, item) => items.set(key, item) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return items;
}

test("a best score saved by any release is a plain integer", () => {
  const items = storing("425");
  assert.equal(readBest(KEY), 425);
  assert.equal(storeIfBest(KEY, 430), true);
  assert.deepEqual([...items], [[KEY, "430"]]);
});

test("junk reads as 0 and is replaced", () => {
  for (const junk of [null, "", "NaN", "-5", "12.5", "1e9", "12abc", "[7]", "9".repeat(400)]) {
    const items = storing(junk);
    assert.equal(readBest(KEY), 0, junk);
    storeIfBest(KEY, 5);
    assert.equal(items.get(KEY), "5");
  }
});

test("a tie or a lower score is no new best", () => {
  const items = storing("425");
  assert.deepEqual([storeIfBest(KEY, 425), storeIfBest(KEY, 10)], [false, false]);
  assert.equal(items.get(KEY), "425");
});

test("a seed reads the same however it is typed", () => {
  for (const typed of ["café 12", " CAFÉ   12\r\n", "\ufeffcafe\u0301 12", "café\u3000１２"]) {
    assert.deepEqual(readSeed(`?x=1&seed=${encodeURIComponent(typed)}`), { seed: "café 12" });
  }
});

test("no seed, or a blank one, chooses no herd", () => {
  for (const query of ["", "?seed", "?seed=+"]) assert.deepEqual(readSeed(query), { seed: null });
});

test("a seed may be 40 characters, and a longer one is refused with the reason", () => {
  assert.equal(readSeed(`?seed=${"🐐".repeat(40)}`).seed, "🐐".repeat(40));
  const { seed, problem } = readSeed(`?seed=${"x".repeat(41)}`);
  assert.equal(seed, null);
  assert.match(problem, /over 40 characters/);
});
