// Which game is played: the one in the address, a stored one or a new one.

/** @import { Game } from "./rules/game.js" */
/** @import { Spec } from "./rules/grid.js" */
import { freshSeed } from "../kit/seeds.js";
import { newGame } from "./rules/game.js";
import { LinkError, linkFields, linkQuery, meantField, readSetup } from "./rules/links.js";
import { storedGames } from "./storage.js";

/** A game that has been begun is taken up where it was left. @param {Spec} spec @param {Record<string, string | undefined>} fields */
export function gameFor(spec, fields) {
  const setup = readSetup(spec, fields, freshSeed());
  const begun = storedGames(spec).find(
    (game) => linkQuery(game.setup.link) === linkQuery(setup.link),
  );
  return begun ?? newGame(setup);
}

/** @param {Spec} spec @param {string} query @returns {{ game: Game, problem?: string }} */
export function openingGame(spec, query) {
  const latest = () => storedGames(spec)[0] ?? gameFor(spec, {});
  try {
    const fields = linkFields(query);
    return { game: Object.keys(fields).length > 0 ? gameFor(spec, fields) : latest() };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { game: latest(), problem: `That link cannot be played. ${error.message}` };
  }
}

/** An address that names a game must name this one, or a reload would leave it. @param {Game} game */
export function keepAddressTrue({ setup }) {
  const given = [...new URLSearchParams(location.search)];
  const others = given.filter(([name]) => !meantField(name));
  if (others.length === given.length) return;
  const query = `?${linkQuery({ ...setup.link, ...Object.fromEntries(others) })}`;
  if (query !== location.search) history.replaceState(history.state, "", query + location.hash);
}
