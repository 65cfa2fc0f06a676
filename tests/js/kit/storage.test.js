import assert from "node:assert/strict";
import { test } from "node:test";
import { readStored, writeStored } from "../../../static/kit/storage.js";

function useStorage(storage) {
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
}

test("it reads what another tab wrote since", () => {
  const items = new Map();
  useStorage({ getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  assert.equal(writeStored("best", "1"), true);
  items.set("best", "2");
  assert.equal(readStored("best"), "2");
});

test("it falls back to memory when storage throws", () => {
  useStorage(undefined);
  assert.equal(readStored("save"), null);
  assert.equal(writeStored("save", "kept"), false);
  assert.equal(readStored("save"), "kept");
});
