import { readFileSync } from "node:fs";
import fc from "fast-check";
import { placesOn } from "../../../static/sheep/rules/fences.js";
import {
  newGame,
  phaseOf,
  placeFault,
  playMove,
  rollDie,
} from "../../../static/sheep/rules/game.js";
import { linkFields, readSetup } from "../../../static/sheep/rules/links.js";

fc.configureGlobal({ seed: 13, numRuns: 100 });

export const spec = JSON.parse(
  readFileSync(new URL("../../../static/sheep/spec.json", import.meta.url)),
);

export const setupOf = (query) => readSetup(spec, linkFields(query), "spare");
export const gameOf = (query) => newGame(setupOf(query));

/** "0,0 0,1" as points. */
export const pathOf = (text) => text.split(" ").map((point) => point.split(",").map(Number));

/** Rolls and plays each move in turn. */
export function played(game, moves) {
  return moves.reduce((sofar, move) => playMove(spec, rollDie(spec, sofar), move), game);
}

export function finish(generator) {
  for (;;) {
    const { done, value } = generator.next();
    if (done) return value;
  }
}

export const anyQuery = fc
  .record(
    {
      mode: fc.constantFrom("classic", "wolf"),
      size: fc.constantFrom("7x7", "7x8", "9x9", "3x5", "9x2"),
      rounds: fc.integer({ min: 7, max: 32 }),
      sheep: fc.constantFrom(1, 13, "a1,c2,b2"),
      bushes: fc.constantFrom(0, 7, 20, "a1n,b2e"),
      rolls: fc.constantFrom("table", "3142563"),
      seed: fc.string({ unit: "grapheme", maxLength: 3 }),
    },
    { requiredKeys: ["mode"] },
  )
  .map((fields) => String(new URLSearchParams(fields)));

function playByChance(game, pick) {
  const rolled = rollDie(spec, game, (pick % 6) + 1);
  if (phaseOf(spec, rolled) !== "place") return rolled;
  const places = placesOn(spec, game.setup.board, rolled.rolls[rolled.moves.length]);
  const place = places[pick % places.length];
  return playMove(spec, rolled, placeFault(spec, rolled, place) ? null : place);
}

/** A game at any stage, with fences and passes. */
export const anyGame = fc
  .tuple(anyQuery, fc.array(fc.nat(9999), { maxLength: 16, size: "max" }))
  .map(([query, picks]) => picks.reduce(playByChance, gameOf(query)));
