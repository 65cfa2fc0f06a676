// Which game is played: the one in the address, a stored one or a new one.

/** @import { Game } from "./rules/game.js" */
/** @import { Spec } from "./rules/grid.js" */
import { readQuery } from "../kit/query.js";
import { freshSeed } from "../kit/seeds.js";
import { newGame } from "./rules/game.js";
import { intendedField, LinkError, linkFields, linkQuery, readSetup } from "./rules/links.js";
import { recentGames, storedGame, wasFlockPlayed } from "./storage.js";

const TAB_KEY = "sheep-tab";

/** A seed gets typed from a printed sheet, where 1 and l, or 0 and o, look alike. */
function freshDigits() {
  return `${Number.parseInt(freshSeed(), 36)}`;
}

/**
 * A game that has been begun is taken up where it was left.
 * @param {Spec} spec @param {Record<string, string | undefined>} fields
 */
export function gameFor(spec, fields) {
  const setup = readSetup(spec, fields, freshDigits());
  const dealt = newGame(setup);
  const secondGo = Boolean(setup.dice) && wasFlockPlayed(spec, dealt);
  return storedGame(spec, setup.link) ?? { ...dealt, secondGo };
}

/** The link of the game that this tab last showed. */
function linkInTab() {
  try {
    return Object.fromEntries(readQuery(sessionStorage.getItem(TAB_KEY) ?? ""));
  } catch {
    return {};
  }
}

/** @param {Spec} spec @param {string} query @returns {{ game: Game, problem?: string }} */
export function openingGame(spec, query) {
  const latest = () =>
    storedGame(spec, linkInTab()) ?? recentGames(spec)[0]?.game ?? gameFor(spec, {});
  try {
    const fields = linkFields(query);
    return { game: Object.keys(fields).length > 0 ? gameFor(spec, fields) : latest() };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return { game: latest(), problem: `That link cannot be played. ${error.message}` };
  }
}

/**
 * So that a reload comes back to this game, whatever other tabs play: the tab remembers
 * it, and an address that names a game names this one.
 * @param {Game} game
 */
export function rememberGameInTab({ setup }) {
  try {
    sessionStorage.setItem(TAB_KEY, linkQuery(setup.link));
  } catch {
    // Where storage is blocked there is no save to come back to.
  }
  const given = [...readQuery(location.search)];
  const others = given.filter(([name]) => !intendedField(name));
  const query = `?${linkQuery({ ...setup.link, ...Object.fromEntries(others) })}`;
  const misleading = others.length < given.length && query !== location.search;
  if (misleading) history.replaceState(history.state, "", query + location.hash);
}
