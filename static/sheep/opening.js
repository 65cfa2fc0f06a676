// Which game is opened: the one in the address, a stored one or a new one.

/** @import { Game } from "./rules/game.js" */
/** @import { Store } from "./storage.js" */
import { readQuery } from "../kit/query.js";
import { freshSeed } from "../kit/seeds.js";
import { linkToBeat, readChallenge } from "./rules/challenge.js";
import { newGame } from "./rules/game.js";
import { intendedField, LinkError, linkFields, linkQuery, readSetup } from "./rules/links.js";
import { attemptOf } from "./storage.js";

const TAB_KEY = "sheep-tab";

/** A seed gets typed from a printed sheet, where 1 and l, or 0 and o, look alike. */
function freshDigits() {
  return `${Number.parseInt(freshSeed(), 36)}`;
}

/**
 * A game that has been begun is taken up where it was left.
 * @param {Store} store @param {Record<string, string | undefined>} fields @returns {Game}
 */
export function gameFor(store, fields) {
  const dealt = newGame(readSetup(store.spec, fields, freshDigits()));
  const secondGo = Boolean(dealt.setup.dice) && store.wasFlockPlayed(dealt);
  return store.findGame(dealt.setup) ?? { ...dealt, secondGo };
}

/** The game that this tab last showed, or after Back the one it showed then. @param {Store} store */
function gameInTab(store) {
  let query = "";
  try {
    query = sessionStorage.getItem(TAB_KEY) ?? "";
  } catch {
    // Where storage is blocked there is no save to come back to.
  }
  const { attempt, ...link } = Object.fromEntries(readQuery(history.state?.[TAB_KEY] ?? query));
  return store.findGame({ link }, Number(attempt));
}

/** @param {Game} game @param {string} query */
function withChallenge(game, query) {
  const challenge = readQuery(query).get("beat")?.trim().toLowerCase();
  if (challenge === undefined) return game;
  if (!readChallenge(challenge)) throw new LinkError("“beat” must be a score, like beat=12.");
  // A bare invitation adds nothing to a game that is under way, or has a score to beat.
  const isNews = challenge !== "me" || (game.rolls.length === 0 && !game.challenge);
  return isNews ? { ...game, challenge } : game;
}

/** @param {Store} store @param {string} query @returns {{ game: Game, problem?: string }} */
export function openingGame(store, query) {
  const inTab = gameInTab(store);
  const latest = () => inTab ?? store.recentGames()[0]?.game ?? gameFor(store, {});
  try {
    const fields = linkFields(query);
    if (readQuery(query).has("beat") && !fields.mode) {
      throw new LinkError("It seems cut short: a friend’s link ends with its “mode”.");
    }
    if (Object.keys(fields).length === 0) return { game: latest() };
    const named = gameFor(store, fields);
    const isReload = inTab && linkQuery(inTab.setup.link) === linkQuery(named.setup.link);
    return { game: withChallenge(isReload ? inTab : named, query) };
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
export function rememberGameInTab(game) {
  const { link } = game.setup;
  const shown = linkQuery({ ...link, attempt: `${attemptOf(game)}` });
  if (history.state?.[TAB_KEY] !== shown) history.replaceState({ [TAB_KEY]: shown }, "");
  try {
    sessionStorage.setItem(TAB_KEY, shown);
  } catch {
    // See gameInTab.
  }
  const given = [...readQuery(location.search)];
  const others = given.filter(([name]) => !intendedField(name) && name !== "beat");
  const fields = { ...linkToBeat(link, game.challenge), ...Object.fromEntries(others) };
  const query = `?${linkQuery(fields)}`;
  const misleading = others.length < given.length && query !== location.search;
  if (misleading) history.replaceState(history.state, "", query + location.hash);
}
