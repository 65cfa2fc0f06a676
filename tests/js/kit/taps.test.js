import assert from "node:assert/strict";
import { test } from "node:test";
import { guardDoubleTaps } from "../../../static/kit/taps.js";

/** A guarded page. Its `tap` says whether the click got through. */
function openPage(referrer = "") {
  const listeners = {};
  globalThis.document = { referrer };
  globalThis.addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
  guardDoubleTaps();
  return function tap(target, timeStamp, { x = 0, detail = 1 } = {}) {
    let dropped = false;
    if (detail) listeners.pointerdown({ target, timeStamp, x, y: 0 });
    const drop = () => {
      dropped = true;
    };
    listeners.click({ detail, preventDefault: drop, stopImmediatePropagation: drop });
    return !dropped;
  };
}

/** `inside` gives the ancestor that each attribute selector finds. */
function button(textContent, inside = {}) {
  const self = { textContent, inside, getClientRects: () => (self.hidden ? [] : [{}]) };
  self.closest = (selector) => (selector.includes("button") ? self : self.inside[selector]) ?? null;
  return self;
}

test("a quick second tap counts on the same control, and on no other at that spot", () => {
  const tap = openPage();
  const [roll, post] = [button("Roll"), button("Post")];
  assert.deepEqual([tap(roll, 0), tap(roll, 100), tap(post, 200)], [true, true, false]);
  assert.equal(tap(post, 250, { detail: 0 }), true, "a key");
  assert.equal(tap(post, 300, { x: 60 }), true, "elsewhere");
  assert.equal(tap(roll, 700, { x: 60 }), true, "later");
});

test("a control whose words have changed is another control", () => {
  const tap = openPage();
  const start = button("Start");
  tap(start, 0);
  start.textContent = "Restart";
  assert.equal(tap(start, 100), false);
});

test("a repeating control takes the second tap only if it took the first", () => {
  const tap = openPage();
  const group = { "[data-repeats]": {} };
  const reused = button("Build here");
  tap(reused, 0);
  Object.assign(reused, { textContent: "Picks: females", inside: group });
  assert.equal(tap(reused, 100), false);
  tap(reused, 1000);
  reused.textContent = "Picks: males";
  assert.deepEqual([tap(reused, 1100), tap(button("Left", group), 1200)], [true, true]);
});

test("a control that changes the whole screen guards for longer", () => {
  const tap = openPage();
  const again = button("Play again");
  tap(button("Finish round", { "[data-settles]": {} }), 0);
  assert.deepEqual([tap(again, 650), tap(again, 850)], [false, true]);
});

test("so does any control that gives its place to another", () => {
  const tap = openPage();
  const [pass, retry] = [button("Pass"), button("Try again")];
  tap(pass, 0);
  pass.hidden = true;
  assert.deepEqual([tap(retry, 650), tap(retry, 850)], [false, true]);
  assert.equal(tap(button("Its neighbour"), 1300), true);
});

test("the tap that followed a link to the page counts as the first", () => {
  const tap = openPage("https://doors.example/");
  const start = button("Start");
  assert.deepEqual([tap(start, 300), tap(start, 900)], [false, true]);
  assert.equal(openPage()(start, 300), true, "an address that was typed");
});
