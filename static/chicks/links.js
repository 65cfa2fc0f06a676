// Links that carry a seed and the rules to play it by.

import { readQuery } from "../kit/query.js";
import { LATEST_EDITION } from "./sim/modes.js";

/** @import { Game } from "./sim/types.js" */
/** @typedef {Pick<Game, "seed" | "mode" | "edition">} Deal */

const LONGEST_SEED = 100;
const PARAMETERS = ["seed", "rules", "edition"];

/** @param {Deal} deal @returns {Record<string, string>} */
export function linkParameters({ seed, mode, edition }) {
  return { seed, rules: mode, ...(edition > 1 && { edition: String(edition) }) };
}

/**
 * Case, stray spaces and full-width forms make no difference. With no rules it means Standard, and
 * with no edition the first, which is all that there was when such links were made.
 * @param {string} query @returns {Deal | { problem: string } | undefined}
 */
export function readLink(query) {
  const parameters = readQuery(query);
  const [seed, ...typed] = PARAMETERS.map((name) =>
    (parameters.get(name) ?? "").normalize("NFKC").trim().toLowerCase(),
  );
  if (!seed) return undefined;
  if (seed.length > LONGEST_SEED)
    return { problem: `This link was not opened: its seed is over ${LONGEST_SEED} characters.` };
  // A link at the end of a sentence often takes the full stop with it.
  const [rules, number] = typed.map((text) => text.replace(/\p{P}+$/u, ""));
  const mode = rules || "standard";
  if (mode !== "standard" && mode !== "relaxed")
    return { problem: "This link was not opened: its rules are neither Standard nor Relaxed." };
  const edition = mode === "standard" ? Number(number || 1) : 1;
  if (Number.isInteger(edition) && edition >= 1 && edition <= LATEST_EDITION)
    return { seed, mode, edition };
  return { problem: `This link was not opened: Standard's editions are 1 to ${LATEST_EDITION}.` };
}

/** @param {ReturnType<typeof readLink>} link @param {Game} game */
export function isLinkTo(link, game) {
  if (!link || "problem" in link) return false;
  return link.seed === game.seed && link.mode === game.mode && link.edition === game.edition;
}

/**
 * Takes a link to some other game out of the address, so that a reload does not offer it again.
 * @param {Game} game
 */
export function keepAddressTrue(game) {
  const link = readLink(location.search);
  if (!link || isLinkTo(link, game)) return;
  const address = new URL(location.href);
  address.search = String(readQuery(address.search));
  for (const name of PARAMETERS) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}
