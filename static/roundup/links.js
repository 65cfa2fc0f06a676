// Links that carry a herd, and a rival on it.

import { readQuery } from "../kit/query.js";
import { decodeRun, encodeRun } from "./race-code.js";

/** @import { Run } from "./rules/race.js" @import { Spec } from "./rules/state.js" */

const MAX_SEED_LENGTH = 40;

/**
 * Case, stray spaces and full-width forms do not change the herd.
 * @param {string} query @returns {{ seed: string | null, problem?: string }}
 */
export function readSeed(query) {
  const typed = readQuery(query).get("seed") ?? "";
  const seed = typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
  if ([...seed].length <= MAX_SEED_LENGTH) return { seed: seed || null };
  const problem = `This link's seed is over ${MAX_SEED_LENGTH} characters, so you get a new herd.`;
  return { seed: null, problem };
}

/**
 * @param {Spec} spec @param {string} query
 * @returns {{ seed: string | null, run?: Run, problem?: string }}
 */
export function readLink(spec, query) {
  const { seed, problem } = readSeed(query);
  const parameters = readQuery(query);
  const isCutInTheName = seed && /&(r|ra|rac)$/.test(query);
  const code = parameters.get("race") ?? (isCutInTheName ? "" : null);
  if (problem || code === null) return { seed, problem };
  const run = seed && decodeRun(spec, parameters.get("seed") ?? "", code);
  if (run) return { seed, run };
  return { seed, problem: "This link was cut or changed, so your rival was lost." };
}

/** The server names the author of the comment that a race's link came from. */
export function readChallenger() {
  const element = document.querySelector("[data-challenger]");
  const commentId = element?.getAttribute("data-challenger") ?? undefined;
  return { name: element?.textContent, commentId };
}

/**
 * The race comes last, so that a link cut short still has its herd.
 * @param {string} seed @param {Run} run
 */
export function raceParameters(seed, run) {
  return { seed, race: encodeRun(seed, run) };
}

/**
 * Keeps the address true to the chosen herd, for a reload or a copied link.
 * @param {string | null} seed
 */
export function showSeedInAddress(seed) {
  const parameters = readQuery(location.search);
  // A friend's challenge keeps its place in the history, so that Back finds it.
  const write = parameters.has("race") ? "pushState" : "replaceState";
  for (const name of ["seed", "race", "comment"]) parameters.delete(name);
  if (seed) parameters.set("seed", seed);
  const address = Object.assign(new URL(location.href), { search: parameters });
  history[write](history.state, "", address);
}
