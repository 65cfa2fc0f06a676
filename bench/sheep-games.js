// Prints the saves of seeded games, each one Redo from its end: node bench/sheep-games.js MODE COUNT
// The player follows the best game for a random number of rounds, often none, and from then on
// joins each fence to those that stand, at random.

/** @import { Game } from "../static/sheep/rules/game.js" */
/** @import { Random } from "../static/kit/random.js" */
import { readFileSync } from "node:fs";
import { randomItem, randomUnit, seededRandom } from "../static/kit/random.js";
import { heldFace } from "../static/sheep/rules/aim.js";
import { fencePath, placesOn } from "../static/sheep/rules/fences.js";
import * as rules from "../static/sheep/rules/game.js";
import { readSetup } from "../static/sheep/rules/links.js";
import { saveOf } from "../static/sheep/rules/saves.js";
import { findBest } from "../static/sheep/solver/best.js";

const spec = JSON.parse(
  readFileSync(new URL("../static/sheep/spec.json", import.meta.url), "utf8"),
);

/** @param {Game} game @param {Random} random */
function joiningMove(game, random) {
  const face = heldFace(game);
  const posts = rules.fencesFrom(spec, game.rolls, game.moves).flat().map(String);
  const legal = placesOn(spec, game.setup.board, face).filter(
    (place) => !rules.placeFault(spec, game, place),
  );
  const joining = legal.filter((place) => posts.includes(`${fencePath(spec, face, place)[0]}`));
  return randomItem(random, joining.length > 0 ? joining : legal) ?? null;
}

/** @param {string} mode @param {string} seed */
function playedGame(mode, seed) {
  const random = seededRandom(seed, "player");
  let game = rules.newGame(readSetup(spec, { mode }, seed));
  const faces = rules.fenceFaces(spec, game);
  const search = findBest(spec, spec.modes[mode], game.setup.board, faces);
  let step = search.next();
  while (!step.done) step = search.next();
  const followed = Math.floor(randomUnit(random) ** 2 * faces.length);
  for (const [round, move] of step.value.moves.entries()) {
    game = rules.rollDie(spec, game);
    game = rules.playMove(spec, game, round < followed ? move : joiningMove(game, random));
  }
  return rules.undoMove(rules.rollDie(spec, game));
}

const [mode, count] = process.argv.slice(2);
for (let index = 0; index < Number(count); index++) {
  console.log(JSON.stringify(saveOf(playedGame(mode, `bench${index}`))));
}
