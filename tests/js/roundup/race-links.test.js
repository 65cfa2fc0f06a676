import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { raceParameters, readLink } from "../../../static/roundup/links.js";
import { resultOf } from "../../../static/roundup/play.js";
import { summary } from "../../../static/roundup/race-words.js";
import { standingOf } from "../../../static/roundup/rules/race.js";
import { FROZEN_LINKS, spec } from "./helpers.js";

const LOST = "This link was cut or changed, so your rival was lost.";
/** The whole herd, Hamster five times and Buster three. */
const MOST_MOMENTS = 43;

const moment = fc.record({
  kind: fc.constantFrom("goat", "chicken", "turkey", "pig", "macaw"),
  tenths: fc.integer({ min: 0, max: 600 }),
});
const runs = fc
  .tuple(fc.array(moment, { maxLength: MOST_MOMENTS, size: "max" }), fc.boolean(), fc.nat(30))
  .map(([moments, byKeys, cats]) => ({
    moments: moments.map((each) => ({ ...each })).sort((a, b) => a.tenths - b.tenths),
    byKeys,
    cats,
  }));
const seeds = fc.stringMatching(/^[a-z0-9é羊🐐&=%#-]{1,40}$/u);
const queryOf = (parameters) => `?${new URLSearchParams(parameters)}`;
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

for (const [name, { seed, race, result, words }] of Object.entries(FROZEN_LINKS)) {
  test(`a frozen link (${name}) keeps its meaning`, () => {
    const { run } = readLink(spec, queryOf({ seed, race }));
    assert.deepEqual(standingOf(spec, run), result);
    assert.equal(summary(resultOf(spec, run), seed), words);
    if (run.cats !== undefined) assert.deepEqual(raceParameters(seed, run), { seed, race });
  });
}

test("a link is whole after a mail program, and known to be cut within the word race", () => {
  const { seed, race } = FROZEN_LINKS.cleared;
  const whole = readLink(spec, queryOf({ seed, race }));
  for (const and of ["&amp;", "&amp;amp;", "&amp%3B"]) {
    assert.deepEqual(readLink(spec, `?seed=${seed}${and}race=${race}`), whole);
  }
  for (const rest of ["r", "rac", "race"]) {
    assert.deepEqual(readLink(spec, `?seed=${seed}&${rest}`), { seed, problem: LOST });
  }
});

test("any run on any herd comes back from its link, which is letters and digits", () => {
  holds(seeds, runs, (seed, run) => {
    const parameters = raceParameters(seed, run);
    assert.match(parameters.race, /^[a-zA-Z0-9]{5,91}$/);
    assert.deepEqual(readLink(spec, `${queryOf(parameters)}&fbclid=x`), { seed, run });
  });
});

test("the fullest run fits 300 characters, with any ASCII seed and a long address", () => {
  const run = { moments: Array(MOST_MOMENTS).fill({ kind: "pig", tenths: 600 }), byKeys: false };
  const query = queryOf(raceParameters("&".repeat(40), run));
  assert.ok(`https://${"x".repeat(60)}/roundup/${query}`.length <= 300);
});

test("a race cut anywhere plays its seed, and says that the rival was lost", () => {
  holds(seeds, runs, fc.nat(), (seed, run, at) => {
    const { race } = raceParameters(seed, run);
    const cut = race.slice(0, at % race.length);
    assert.deepEqual(readLink(spec, queryOf({ seed, race: cut })), { seed, problem: LOST });
  });
});

test("so does one with a character changed, or moved to another herd", () => {
  holds(seeds, runs, fc.nat(), fc.constantFrom(..."09aktZ_ é"), (seed, run, place, typed) => {
    const { race } = raceParameters(seed, run);
    const at = place % race.length;
    fc.pre(race[at] !== typed);
    const edited = race.slice(0, at) + typed + race.slice(at + 1);
    assert.deepEqual(readLink(spec, queryOf({ seed, race: edited })), { seed, problem: LOST });
    assert.equal(readLink(spec, queryOf({ seed: "another herd", race })).problem, LOST);
  });
});

test("moments out of order or after the round are no rival", () => {
  for (const times of [[20, 10], [601]]) {
    const run = { moments: times.map((tenths) => ({ kind: "goat", tenths })), byKeys: false };
    assert.equal(readLink(spec, queryOf(raceParameters("clover", run))).problem, LOST);
  }
});

test("any text at all gets a message and no rival", () => {
  const text = fc.string({ unit: "binary", maxLength: 3000, size: "max" });
  holds(fc.oneof(seeds, text), text, (seed, race) => {
    const { run, problem } = readLink(spec, queryOf({ seed, race }));
    assert.deepEqual([run, typeof problem], [undefined, "string"]);
  });
});
