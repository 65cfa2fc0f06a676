// Links that carry a herd, and a rival on it.

import { readQuery } from "../kit/query.js";
import { decodeRun, encodeRun } from "./race-code.js";

/** @import { Run } from "./rules/race.js" @import { Spec } from "./rules/state.js" */

const MAX_SEED_LENGTH = 40;
const SEED_TOO_LONG = `This link's seed is over ${MAX_SEED_LENGTH} characters, so you get a new herd.`;
const RIVAL_LOST = "This link was cut or changed, so your rival was lost.";

/**
 * @param {Spec} spec @param {string} query
 * @returns {{ seed: string | null, run?: Run, problem?: string }}
 */
export function readLink(spec, query) {
  const parameters = readQuery(query);
  const typed = parameters.get("seed") ?? "";
  // Case, stray spaces and full-width forms do not change the herd.
  const seed = typed.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ") || null;
  if (seed && [...seed].length > MAX_SEED_LENGTH) return { seed: null, problem: SEED_TOO_LONG };
  const isCutInTheName = seed && /&(r|ra|rac)$/.test(query);
  if (!parameters.has("race") && !isCutInTheName) return { seed };
  const run = seed && decodeRun(spec, typed, parameters.get("race") ?? "");
  return run ? { seed, run } : { seed, problem: RIVAL_LOST };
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
