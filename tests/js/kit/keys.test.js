import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcutKey, undoOrRedo } from "../../../static/kit/keys.js";

for (const [layout, key, code, meant] of [
  ["US, with Shift", "R", "KeyR", "r"],
  ["Dvorak", "p", "KeyR", "p"],
  ["Turkish", "ı", "KeyI", "ı"],
  ["Russian", "к", "KeyR", "r"],
  ["Russian, beyond the letter keys", "ж", "Semicolon", "ж"],
  ["Greek", "Π", "KeyP", "p"],
  ["Hindi, where a letter key types a vowel sign", "ी", "KeyR", "r"],
  ["French, where a letter key types a comma", ",", "KeyM", ","],
  ["any", "ArrowUp", "ArrowUp", "arrowup"],
]) {
  test(`${key} on ${layout} means ${meant}`, () => {
    assert.equal(shortcutKey({ key, code }), meant);
  });
}

for (const [name, event, meant] of [
  ["Ctrl+Z", { key: "z", ctrlKey: true }, "undo"],
  ["Cmd+Z with Caps Lock", { key: "Z", metaKey: true }, "undo"],
  ["Ctrl+Shift+Z", { key: "Z", ctrlKey: true, shiftKey: true }, "redo"],
  ["Ctrl+Y", { key: "y", code: "KeyY", ctrlKey: true }, "redo"],
  ["Ctrl+Z on a Russian keyboard", { key: "я", ctrlKey: true }, "undo"],
  ["Ctrl+Y on a German keyboard", { key: "y", ctrlKey: true }, "redo"],
  ["AltGr+Z", { key: "z", ctrlKey: true, altKey: true }, undefined],
  ["Z alone", { key: "z" }, undefined],
  ["Ctrl+X", { key: "x", code: "KeyX", ctrlKey: true }, undefined],
]) {
  test(`${name} means ${meant ?? "neither undo nor redo"}`, () => {
    assert.equal(undoOrRedo({ code: "KeyZ", ...event }), meant);
  });
}
