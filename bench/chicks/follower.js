// A player with no plan of its own. It reads the line of advice and the panel that the line points
// to, and does what they say. It chooses only where things go, and takes the first card offered.
// Its trade is the Hatchery, for which it has layouts.

import { adviceFor } from "../../static/chicks/editor/advice.js";
import { repairAction } from "../../static/chicks/editor/chore-actions.js";
import { detailsOf } from "../../static/chicks/editor/details.js";
import { Editor } from "../../static/chicks/editor/editor.js";
import { cellAt, cellX, cellY, pathThrough } from "../../static/chicks/sim/grid.js";
import { machinesOf, nameOf, perimeterOf } from "../../static/chicks/sim/machines.js";
import { newGame } from "../../static/chicks/sim/start.js";
import { performOrThrow, playDays, sortByHand, takeCard } from "./play.js";
import { belts, build, commandAt } from "./steps.js";

/** @import { Game, Machine, Mode, Spec, WireType } from "../../static/chicks/sim/types.js" */
/** @import { Step } from "./steps.js" */

/** Advice that has not run out by then goes round in a circle. */
const MOST_TIPS_A_DAY = 40;

/**
 * The machines and conveyors that a tip names. Wire and fuel wait for advice of their own. It has
 * no layout for the later tips (more scanners, mochi, a worker, land), and builds no more then.
 * @type {[RegExp, Step[]][]}
 */
const LAYOUTS = [
  [/belt straight on to the Mixer/, [commandAt("sell", 5, 15), belts(5, 14, 5, 16, 7, 16)]],
  [/conveyor into the Shredder/, [belts(5, 16, 5, 20)]],
  [
    /second Egg Farm and Auto Scanner/,
    [
      ...[build("auto", 9, 5), belts(11, 6, 15, 6, 15, 13), belts(8, 6, 5, 6, 5, 13)],
      ...[build("farm", 9, 1), belts(9, 3, 9, 5)],
    ],
  ],
  [
    /add a Coal Generator and an Inbound Truck/,
    [build("inbound", 20, 14, 1), build("coal", 17, 14), belts(19, 15, 18, 15)],
  ],
  [
    /Build a Sausage Machine/,
    [build("sausage", 10, 17), belts(13, 18, 14, 18, 14, 20), belts(9, 19, 9, 18, 10, 18)],
  ],
  [/Build a Biomass Generator/, [build("biomass", 1, 12), belts(5, 13, 3, 13)]],
];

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
 * @param {Editor} editor
 */
function followTip(editor) {
  editor.pickTool("inspect");
  const { text, bad, action, about } = adviceFor(editor);
  const steps = LAYOUTS.flatMap(([words, layout]) => (words.test(text) ? layout : []));
  for (const step of steps) performOrThrow(editor.game, step(editor.game));
  if (steps.length > 0) return true;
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
  return playDays(game, lastDay, {
    morning() {
      repairAction(editor)[0]?.run();
      for (let tips = 0; followTip(editor); tips++) {
        if (tips === MOST_TIPS_A_DAY) throw new Error(`Day ${game.day}: the advice never ends.`);
      }
      editor.pickTool("inspect");
      beforeDay(editor);
    },
    tick: () => sortByHand(game),
    evening: () => takeCard(game, ["hatchery"]),
  });
}
