// Links that carry a seed and the rules to play it by.

/** @import { Game, Mode } from "./sim/types.js" */

const LONGEST_SEED = 100;

/** @param {Game} game */
export function linkParameters({ seed, mode }) {
  return { seed, rules: mode };
}

/**
 * Case, stray spaces and full-width forms make no difference. With no rules, it means Standard.
 * @param {string} query @returns {{ seed: string, mode: Mode } | { problem: string } | undefined}
 */
export function readLink(query) {
  const parameters = new URLSearchParams(query);
  const [seed, typedRules] = ["seed", "rules"].map((name) =>
    (parameters.get(name) ?? "").normalize("NFKC").trim().toLowerCase(),
  );
  if (!seed) return undefined;
  if (seed.length > LONGEST_SEED)
    return { problem: `This link was not opened: its seed is over ${LONGEST_SEED} characters.` };
  // A link at the end of a sentence often takes the full stop with it.
  const mode = typedRules.replace(/\p{P}+$/u, "") || "standard";
  if (mode === "standard" || mode === "relaxed") return { seed, mode };
  return { problem: "This link was not opened: its rules are neither Standard nor Relaxed." };
}

/** @param {ReturnType<typeof readLink>} link @param {Game} game */
export function isLinkTo(link, { seed, mode }) {
  return link !== undefined && "seed" in link && link.seed === seed && link.mode === mode;
}

/**
 * Takes a link to some other game out of the address, so that a reload does not offer it again.
 * @param {Game} game
 */
export function keepAddressTrue(game) {
  const link = readLink(location.search);
  if (!link || isLinkTo(link, game)) return;
  const address = new URL(location.href);
  for (const name of Object.keys(linkParameters(game))) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}
