import assert from "node:assert/strict";
import { test } from "node:test";
import { readStored, setAside, writeStored } from "../../../static/kit/storage.js";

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

test("each unreadable save is set aside once, and never over another", () => {
  const items = new Map();
  useStorage({ getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  const places = ["{one", "{two", "{one"].map((text) => setAside("game", text));
  assert.deepEqual(places, ["game.unreadable-1", "game.unreadable-2", "game.unreadable-1"]);
  assert.deepEqual([...items.values()], ["{one", "{two"]);
});

test("it says when a save could not be set aside", () => {
  useStorage({ getItem: () => null });
  assert.equal(setAside("full", "{one"), null);
});
