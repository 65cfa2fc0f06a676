// A player with no plan of its own. It reads the line of advice and the panel that the line points
// to, and does what they say. It chooses only where things go, and the cards that a hatchery likes.

import { adviceFor } from "../../static/chicks/editor/advice.js";
import { clearAction, repairAction } from "../../static/chicks/editor/chore-actions.js";
import { detailsOf } from "../../static/chicks/editor/details.js";
import { Editor } from "../../static/chicks/editor/editor.js";
import { cellAt, cellX, cellY, pathThrough } from "../../static/chicks/sim/grid.js";
import { machinesOf, nameOf, perimeterOf } from "../../static/chicks/sim/machines.js";
import { newGame } from "../../static/chicks/sim/start.js";
import { LAYOUTS } from "./layouts.js";
import { PLANS } from "./plans.js";
import { performSteps, playDays, priceOf, sortByHand, takeCard } from "./play.js";

/** @import { Game, Machine, Mode, Spec, WireType } from "../../static/chicks/sim/types.js" */
/** @import { Layout } from "./layouts.js" */

/** Advice that has not run out by then goes round in a circle. */
const MOST_TIPS_A_DAY = 40;

/** @type {[RegExp, string][]} */
const PANEL_BUTTONS = [
  [/upgrade Egg Farm/i, "Upgrade"],
  [/Make Manual Scanner.* an Auto/, "Make it Auto"],
];

/**
 * Drags the shortest wire between two machines.
 * @param {Editor} editor @param {WireType} type @param {Machine} from @param {Machine} to
 */
function wireUp(editor, type, from, to) {
  const [starts, ends] = [from, to].map((machine) => perimeterOf(editor.game, machine));
  const paths = starts.flatMap(({ cell: start }) =>
    ends.map(({ cell: end }) => pathThrough([start, cellAt(cellX(end), cellY(start)), end])),
  );
  return paths
    .sort((a, b) => a.length - b.length)
    .some((path) => editor.tryCommand({ do: "wires", type, path }));
}

/**
 * Does what a machine's panel says about its wire.
 * @param {Editor} editor @param {Machine} machine
 */
function followPanel(editor, machine) {
  const { game } = editor;
  const { text = "", actions = [] } = detailsOf(editor) ?? {};
  const type = actions.some(({ label }) => label === "Lay insulated wire") ? "insulated" : "wire";
  const named = game.machines.find((other) => text.includes(`from the ${nameOf(game, other)}`));
  const [coal] = /Wire it to a .*Coal/.test(text) ? machinesOf(game, "coal") : [];
  const [starter] = /Wire it to the Starter/.test(text) ? machinesOf(game, "starter") : [];
  const [needy] = /powers nothing/.test(text) ? machinesOf(game, "sausage") : [];
  const other = named ?? coal ?? starter ?? needy;
  return other !== undefined && wireUp(editor, type, other, machine);
}

/**
 * Follows the advice now shown, and says whether there was anything to do.
 * @param {Editor} editor @param {Set<Layout>} unbuilt
 */
function followTip(editor, unbuilt) {
  editor.pickTool("inspect");
  const { text, bad, action, about } = adviceFor(editor);
  const layouts = [...unbuilt].filter(([words]) => words.test(text));
  const steps = layouts.flatMap(([, layout]) => layout);
  if (steps.length > 0 && priceOf(editor.game, steps) <= editor.game.cash) {
    performSteps(editor.game, steps);
    for (const layout of layouts) unbuilt.delete(layout);
    return true;
  }
  if (about) editor.select(about.cell);
  const isNamed = (/** @type {{ label: string }} */ { label }) =>
    PANEL_BUTTONS.some(([words, start]) => words.test(text) && label.startsWith(start));
  const button = action ?? detailsOf(editor)?.actions.find(isNamed);
  if (!button) return Boolean(bad && about && followPanel(editor, about));
  button.run();
  return !button.refused;
}

/**
 * Plays until a day is settled, or to bankruptcy.
 * @param {Spec} spec
 * @param {string} seed
 * @param {Mode} mode
 * @param {(editor: Editor) => void} [beforeDay] Called each morning, once the advice has run out.
 */
export function followAdvice(spec, seed, mode, lastDay = spec.day.toWin, beforeDay = () => {}) {
  const editor = new Editor(newGame(spec, seed, mode));
  const { game } = editor;
  const unbuilt = new Set(LAYOUTS);
  return playDays(game, lastDay, {
    morning() {
      repairAction(editor)[0]?.run();
      for (let tips = 0; followTip(editor, unbuilt); tips++) {
        if (tips === MOST_TIPS_A_DAY) throw new Error(`Day ${game.day}: the advice never ends.`);
      }
      clearAction(editor)[0]?.run();
      editor.pickTool("inspect");
      beforeDay(editor);
    },
    tick: () => sortByHand(game),
    evening: () => takeCard(game, PLANS.hatchery.cards),
  });
}
