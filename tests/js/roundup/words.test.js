import assert from "node:assert/strict";
import { test } from "node:test";
import { narrate, newsWeight } from "../../../static/roundup/narration.js";
import { createAnnouncer } from "../../../static/roundup/view/announcer.js";
import { begin } from "./helpers.js";

const about = (type, kind, details) => ({ type, sprite: { kind }, ...details });

const LINES = [
  [{ type: "started" }, "The gate is open. Sixty seconds. Good luck."],
  [about("penned", "goat", { points: 10 }), "Goat penned. 10 points."],
  [about("penned", "turkey", { points: 15 }), "Royal Palm penned. 15 points."],
  [about("penned", "goat", { dog: "Loki" }), "Loki herded a goat in."],
  [about("penned", "turkey", { dog: "Freya" }), "Freya herded a Royal Palm in."],
  [about("bothered", "cat"), "That cat cost you 2 seconds. The cat is not sorry."],
  [about("arrived", "pig"), "Here comes Hamster. He takes three taps."],
  [about("nudged", "pig", { tapsLeft: 2 }), "Hamster felt that. Two taps to go."],
  [about("nudged", "pig", { tapsLeft: 1 }), "One more tap. Hamster is reconsidering his route."],
  [about("penned", "pig", { points: 50 }), "Hamster penned. 50 points."],
  [about("crossed", "pig"), "Hamster crossed on his own schedule."],
  [about("squawked", "macaw", { words: "hello" }), 'Buster squawks: "hello"'],
  [about("arrived", "macaw"), null],
  [about("crossed", "macaw"), null],
  [{ type: "cleared" }, "Herd Cleared! 100 bonus points. Now it is the cats' moment."],
  [{ type: "ended" }, "Time is up. Final score: 425."],
];

for (const [happening, line] of LINES) {
  test(line ?? `no word when Buster has ${happening.type}`, () => {
    assert.equal(narrate(happening, { ...begin(), score: 425 }), line);
  });
}

function listen(context) {
  context.mock.timers.enable();
  const heard = [];
  const announce = createAnnouncer({
    set textContent(text) {
      heard.push(text);
    },
  });
  return { heard, announce, wait: (milliseconds) => context.mock.timers.tick(milliseconds) };
}

test("a screen reader hears the first news at once and the latest a second later", (context) => {
  const { heard, announce, wait } = listen(context);
  for (const text of ["one", "two", "three"]) announce(text, 0);
  wait(999);
  assert.deepEqual(heard, ["one"]);
  wait(1);
  wait(1000);
  announce("four", 0);
  assert.deepEqual(heard, ["one", "three", "four"]);
});

test("no other news displaces the final score", (context) => {
  const { heard, announce, wait } = listen(context);
  announce("busy", 0);
  announce("final", newsWeight({ type: "ended" }));
  for (const [happening, line] of LINES.slice(0, -1)) announce(line, newsWeight(happening));
  wait(1000);
  assert.deepEqual(heard, ["busy", "final"]);
});
