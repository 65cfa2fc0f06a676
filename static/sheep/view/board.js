/** @import { Play } from "../play.js" */
import { find } from "../../kit/page.js";
import { heldFace } from "../rules/aim.js";
import { fencePath } from "../rules/fences.js";
import { placeFault } from "../rules/game.js";
import { tallyPens } from "../rules/pens.js";
import { fenceArt } from "./art.js";
import {
  flockLayer,
  gridLayer,
  groundLayer,
  pensLayer,
  previewLayer,
  tagsLayer,
  viewBoxOf,
  wolfLayer,
} from "./layers.js";
import { group } from "./svg.js";

export function bringBoardIntoView() {
  find(".sheep").scrollIntoView({ block: "start" });
  find(".meadow").focus({ preventScroll: true });
}

export function createBoardView() {
  const svg = find(".meadow svg");
  /** @type {Map<string, { element: Element, key: string }>} */
  const layers = new Map();

  /**
   * Redraws a layer only when its facts change, so that no animation plays twice. With no facts
   * it is empty.
   * @param {string} name @param {unknown} facts @param {() => Node[]} draw
   */
  function updateLayer(name, facts, draw) {
    const known = layers.get(name);
    const key = JSON.stringify(facts);
    if (known?.key === key) return;
    const element = known?.element ?? svg.appendChild(group(`${name}-layer`));
    element.replaceChildren(...(facts ? draw() : []));
    layers.set(name, { element, key });
  }

  return (/** @type {Play} */ play) => {
    const { spec, game, phase, place, hint } = play;
    const { board, mode } = game.setup;
    const fences = play.shownFences;
    const { pens } = tallyPens(spec.modes[mode], board, fences);
    const wolfCame = phase === "over" || phase === "best";
    const held = place && fencePath(spec, heldFace(game), place);
    const hinted = hint?.place && fencePath(spec, heldFace(game), hint.place);
    const fault = place && placeFault(spec, game, place);

    svg.setAttribute("viewBox", viewBoxOf(board));
    updateLayer("ground", board, () => groundLayer(board));
    updateLayer("reach", hint && [board, hint.pens], () => pensLayer(board, hint?.pens ?? []));
    updateLayer("pens", [board, pens], () => pensLayer(board, pens));
    updateLayer("grid", board, () => gridLayer(board));
    updateLayer("flock", [board, pens, wolfCame], () => flockLayer(board, pens, wolfCame));
    updateLayer("fences", fences, () => fenceArt(fences));
    updateLayer("tags", [board, pens], () => tagsLayer(board, pens));
    updateLayer("wolf", wolfCame && [board, pens], () => wolfLayer(board, pens));
    updateLayer("hint", hinted, () => fenceArt(hinted ? [hinted] : []));
    updateLayer("preview", [held, fault], () => (held ? previewLayer(board, held, fault) : []));
  };
}
