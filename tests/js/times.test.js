// The times in the comment box, with the box and the reader's browser stand-ins.

import assert from "node:assert/strict";
import { test } from "node:test";

// The script's imports look at the page as they load.
Object.assign(globalThis, { document: {}, addEventListener() {} });
const { localiseTimes } = await import("../../doors/comments/static/comments/times.js");

/** How a box in this language writes 4 March, for a reader of those. */
function written(lang, languages) {
  Object.defineProperty(globalThis, "navigator", { value: { languages }, configurable: true });
  // With no zone, so that it is that day wherever the test runs.
  const time = { dateTime: "2027-03-04T12:00" };
  localiseTimes({ lang, querySelectorAll: () => [time], addEventListener() {} });
  return time.textContent;
}

test("times are in the box's language, whatever the reader's", () => {
  assert.match(written("de", ["en-US"]), /^04\.03\.2027/);
  assert.match(written("fr", ["de-DE", "en"]), /^4 mars 2027/);
});

test("a reader of the box's language gets their own country's way with dates", () => {
  assert.match(written("en-us", ["de-DE", "en-GB", "en-US"]), /^4 Mar 2027/);
  assert.match(written("en", ["en-US"]), /^Mar 4, 2027/);
});
