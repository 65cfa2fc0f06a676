// The form for a game of the player's own. Its fields are a link's, and are read as a link is.

/** @import { Spec } from "../rules/grid.js" */
/** @import { Setup } from "../rules/links.js" */
import { find, setText } from "../../kit/page.js";
import { boardPieces, LinkError, linkFields, readSize } from "../rules/links.js";

/** @param {string} name @returns {HTMLInputElement} */
function settingField(name) {
  return find(`.settings [name="${name}"]`);
}

function typedFields() {
  const typed = new FormData(/** @type {HTMLFormElement} */ (find(".settings form")));
  const filled = /** @type {string[][]} */ ([...typed]).filter(([, value]) => value.trim());
  return linkFields(`${new URLSearchParams(filled)}`);
}

/** Says what each empty field will give, and how many pieces the size allows. @param {Spec} spec */
function explainSettings(spec) {
  const fields = typedFields();
  const { width, height, rounds, sheep, bushes } =
    spec.modes[/** @type {Setup["mode"]} */ (fields.mode)];
  const sheepAreListed = /\p{L}/u.test(fields.sheep ?? "");
  const usual = { size: `${width}x${height}`, rounds, sheep, bushes: sheepAreListed ? 0 : bushes };
  for (const [name, value] of Object.entries(usual)) settingField(name).placeholder = `${value}`;

  // A count of bushes that is left from the last game would scatter them over a typed sheet.
  const field = settingField("bushes");
  const leftOver = field.value === field.defaultValue && /^\d+$/.test(field.value);
  if (sheepAreListed && leftOver && document.activeElement === settingField("sheep"))
    field.value = "";
  try {
    const pieces = boardPieces(readSize(spec, fields.size ?? usual.size));
    for (const [name, { min, max }] of Object.entries(pieces)) {
      setText(find(`[data-limit="${name}"]`), `${min} to ${max}`);
    }
  } catch (error) {
    // A size that is half typed leaves the last limits up.
    if (!(error instanceof LinkError)) throw error;
  }
}

/** @param {Spec} spec @param {Setup} setup */
export function fillSettings(spec, { link }) {
  for (const name of ["mode", "size", "rounds", "sheep", "bushes", "rolls"]) {
    settingField(name).value = link[name] ?? "";
  }
  settingField("bushes").defaultValue = link.bushes ?? "";
  setText(find(".settings .error"), "");
  explainSettings(spec);
}

/** @param {Spec} spec @param {(fields: Record<string, string>) => void} deal */
export function listenToSettings(spec, deal) {
  find(".settings form").addEventListener("input", () => explainSettings(spec));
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
