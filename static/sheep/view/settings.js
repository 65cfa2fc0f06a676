// The form for a game of the player's own. Its fields are a link's, and are read as a link is.

/** @import { Spec } from "../rules/grid.js" */
/** @import { Setup } from "../rules/links.js" */
import { find, setText } from "../../kit/page.js";
import { boardPieces, LinkError, linkFields, linkQuery, readSize } from "../rules/links.js";

/** @param {string} name */
function settingField(name) {
  return /** @type {HTMLInputElement} */ (find(`.settings [name="${name}"]`));
}

function typedFields() {
  const inputs = /** @type {NodeListOf<HTMLInputElement>} */ (
    document.querySelectorAll(".settings [name]")
  );
  const filled = [...inputs].filter(({ value }) => value.trim());
  return linkFields(linkQuery(Object.fromEntries(filled.map(({ name, value }) => [name, value]))));
}

/** How many sheep and bushes are allowed depends on the size. @param {Spec} spec */
function showLimits(spec) {
  try {
    const pieces = boardPieces(readSize(spec, typedFields().size ?? ""));
    for (const [name, { min, max }] of Object.entries(pieces)) {
      setText(find(`[data-limit="${name}"]`), `${min} to ${max}`);
    }
  } catch (error) {
    // A size that is half typed leaves the last limits up.
    if (!(error instanceof LinkError)) throw error;
  }
}

function sheepAreListed() {
  return /\p{L}/u.test(settingField("sheep").value);
}

/** @param {Spec} spec */
function chosenMode(spec) {
  return spec.modes[/** @type {Setup["mode"]} */ (settingField("mode").value)];
}

/** Says what an empty field of bushes will give. @param {Spec} spec */
function showUsualBushes(spec) {
  settingField("bushes").placeholder = sheepAreListed() ? "none" : `${chosenMode(spec).bushes}`;
}

/**
 * A count of bushes that is left from the last game would scatter them over a typed sheet.
 * @param {Spec} spec
 */
function followTypedSheep(spec) {
  const bushes = settingField("bushes");
  const leftOver = bushes.value === bushes.defaultValue && /^\d+$/.test(bushes.value);
  if (sheepAreListed() && leftOver) bushes.value = "";
  showUsualBushes(spec);
}

/** @param {Spec} spec @param {Record<string, string | number>} values */
function showSettings(spec, values) {
  for (const [name, value] of Object.entries(values)) settingField(name).value = `${value}`;
  setText(find(".settings .error"), "");
  showUsualBushes(spec);
  showLimits(spec);
}

/** @param {Spec} spec @param {Setup} setup */
export function fillSettings(spec, { mode, board, rounds, link, dice }) {
  settingField("bushes").defaultValue = link.bushes ?? "";
  showSettings(spec, {
    mode,
    size: `${board.width}x${board.height}`,
    rounds: Math.max(rounds, dice?.length ?? 0),
    sheep: link.sheep ?? board.sheep.length,
    bushes: link.bushes ?? "",
    rolls: link.rolls ?? "",
  });
}

/**
 * What a mode puts in the form.
 * @param {Spec["modes"]["wolf"]} mode @returns {Record<string, string>}
 */
function usualSettings({ width, height, rounds, sheep }) {
  return {
    size: `${width}x${height}`,
    rounds: `${rounds}`,
    sheep: `${sheep}`,
  };
}

/**
 * Brings in the chosen mode's numbers, but not over any that the player typed.
 * @param {Spec} spec
 */
function applyModeDefaults(spec) {
  const usual = Object.values(spec.modes).map(usualSettings);
  const untouched = Object.entries(usualSettings(chosenMode(spec))).filter(([name]) =>
    usual.some((settings) => settings[name] === settingField(name).value),
  );
  showSettings(spec, Object.fromEntries(untouched));
}

/** @param {Spec} spec @param {(fields: Record<string, string>) => void} deal */
export function listenToSettings(spec, deal) {
  settingField("mode").addEventListener("change", () => applyModeDefaults(spec));
  settingField("size").addEventListener("input", () => showLimits(spec));
  settingField("sheep").addEventListener("input", () => followTypedSheep(spec));
  find(".settings form").addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      deal(typedFields());
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      setText(find(".settings .error"), error.message);
    }
  });
}
