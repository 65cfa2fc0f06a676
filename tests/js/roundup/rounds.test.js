// Whole rounds, played at random.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { advance, tap } from "../../../static/roundup/rules/round.js";
import { isOver, spritesOf } from "../../../static/roundup/rules/state.js";
import {
  begin,
  catsOf,
  herdOf,
  inside,
  near,
  ofType,
  penHerd,
  press,
  run,
  SEEDS,
} from "./helpers.js";

function assertSound(round) {
  const { tally, waiting, animals, pasture } = round;
  const loose = (wanted) => animals.filter(({ kind }) => kind === wanted).length;
  for (const [kind, count] of Object.entries({ goat: 15, chicken: 15, turkey: 5 })) {
    assert.equal(waiting[kind] + loose(kind) + tally[kind], count);
  }
  assert.equal(waiting.cat + loose("cat"), 16);
  assert.ok(animals.length <= 12 && loose("cat") <= 3);
  if (waiting.goat + waiting.chicken + waiting.turkey > 0) {
    assert.equal(animals.length + round.timers.spawns.length, 12);
  }
  const herdScore = 10 * tally.goat + 5 * tally.chicken + 15 * tally.turkey;
  const bonus = herdScore === 300 ? 100 : 0;
  assert.equal(round.score, herdScore + bonus + 50 * tally.pig + 25 * tally.macaw);
  near(round.timeLeft, Math.max(0, 60 - round.elapsed - 2 * tally.cat));
  for (const sprite of spritesOf(round)) assert.ok(inside(sprite, pasture, sprite.radius));
  for (const { waypoint, radius } of animals) {
    assert.ok(inside(waypoint, pasture, Math.max(30, radius)));
  }
}

test("any round keeps its counts, caps, one pig, score and clock", () => {
  const side = fc.integer({ min: 140, max: 700 });
  const move = fc.record({
    milliseconds: fc.integer({ min: 10, max: 600 }),
    target: fc.nat(20),
    sparesCats: fc.nat(9).map(Boolean),
  });
  const moves = fc.array(move, { minLength: 5, maxLength: 40 });
  let cleared = 0;
  const property = fc.property(fc.string(), side, side, moves, (seed, width, height, script) => {
    const round = begin(seed, { width, height });
    const log = [];
    for (let turn = 0; !isOver(round); turn++) {
      const { milliseconds, target, sparesCats } = script[turn % script.length];
      log.push(...advance(round, milliseconds / 1000));
      const sprite = spritesOf(round).filter(({ kind }) => kind !== "cat" || !sparesCats)[target];
      if (sprite) log.push(...tap(round, { point: { x: sprite.x, y: sprite.y } }));
      assertSound(round);
    }
    const pigNews = log.filter(({ sprite, type }) => sprite?.kind === "pig" && type !== "nudged");
    for (const [index, { type }] of pigNews.entries())
      assert.equal(type === "arrived", index % 2 === 0);
    assert.equal(ofType("ended", log).length, 1);
    cleared += ofType("cleared", log).length;
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  assert.ok(cleared > 10, "too few rounds reached the bonus to test it");
});

/** What a shared link promises: who comes out in what order, and the visitors' dice. */
function dealt(seed, { pasture, frame, player }) {
  const round = begin(seed, pasture);
  const seen = new Set();
  const log = run(round, 61, {
    frame,
    player() {
      for (const animal of round.animals) seen.add(animal);
      return player(round);
    },
  });
  const visits = (kind) =>
    ofType("arrived", log)
      .filter(({ sprite }) => sprite.kind === kind)
      .slice(0, 2);
  const arrivals = [...visits("pig"), ...visits("macaw")];
  return {
    herd: [...seen].map(({ kind, scale, filter }) => [kind, scale, filter]),
    routes: arrivals.map(({ sprite }) => [sprite.headingRight, sprite.lane, sprite.crossSeconds]),
    times: arrivals.map(({ at }) => at),
  };
}

test("a seed deals the same herd and visitors to any player, screen and frame rate", () => {
  for (const seed of SEEDS.slice(0, 10)) {
    const tidy = dealt(seed, { frame: 1 / 120, player: penHerd() });
    const clumsy = dealt(seed, {
      pasture: { width: 480, height: 200 },
      frame: 1 / 30,
      player(round) {
        const [cat] = catsOf(round);
        const target = cat && round.tally.cat === 0 ? cat : herdOf(round).at(-1);
        return target ? press(round, target) : [];
      },
    });
    assert.deepEqual([clumsy.herd, clumsy.routes], [tidy.herd, tidy.routes]);
    for (const [index, time] of clumsy.times.entries()) near(time, tidy.times[index], 0.15);
  }
});

test("a seed deals the same round in every release, so shared links keep their meaning", () => {
  const { herd, times } = dealt("2026-12-25", { player: penHerd() });
  assert.equal(
    herd.map(([kind]) => (kind === "cat" ? "!" : kind[0])).join(""),
    "cctg!!t!gcgtgcggccgcgcggcccccggtgtcggc",
  );
  assert.deepEqual(times.map(Math.round), [8, 31, 13, 41]);
});
