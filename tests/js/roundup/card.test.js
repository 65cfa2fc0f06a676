import assert from "node:assert/strict";
import { test } from "node:test";
import { storeIfBest } from "../../../static/roundup/best.js";
import { newPlay, recordHappening } from "../../../static/roundup/play.js";
import { fillCard } from "../../../static/roundup/view/card.js";
import { standIn } from "../stand-in.js";
import { penHerd, quiet, run } from "./helpers.js";

globalThis.document = standIn();
globalThis.location = new URL("https://doors.example/roundup/");

for (const [spared, bonus] of [
  [0, 100],
  [1, 0],
]) {
  test(`with ${spared} left loose, the card's bonus is ${bonus} and its lines add up`, () => {
    const [play, card] = [newPlay(quiet("clover"), null), standIn()];
    for (const happening of run(play.round, 60, { player: penHerd(spared) }))
      recordHappening(play, happening);
    fillCard(card, play, { phase: "over", best: 0 });
    const shown = (name) => Number(card.querySelector(`[data-card="${name}"]`).textContent);
    assert.equal(shown("bonus"), bonus);
    assert.equal(shown("score"), shown("goat") + shown("chicken") + shown("turkey") + bonus);
  });
}

test("the card says that a best is not saved, for as long as that is so", () => {
  const [play, card] = [{ ...newPlay(quiet("clover"), null), tapped: true }, standIn()];
  const noteWith = (value, best) => {
    Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
    storeIfBest(play.round.spec.bestKey, best);
    fillCard(card, play, { phase: "over", best });
    return card.querySelector('[data-card="note"]').textContent;
  };
  assert.match(noteWith({ getItem: () => "5" }, 10), /your best lasts only until you leave/);
  assert.equal(noteWith({ getItem: () => "5", setItem() {} }, 20), "");
});
