// The buttons for a morning's chores. Each is offered only when there is something for it to do.

import { machinesToRepair, scannersToSwap, straysOf } from "../commands/chores.js";
import { nameOf } from "../sim/machines.js";
import { wantedChick } from "../sim/shipping.js";
import { commandAction } from "./details.js";

/** @import { Command } from "../commands/commands.js" */
/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor @param {string} verb @param {Command} command @param {string} report */
function choreAction(editor, verb, command, report) {
  const run = () => editor.tryCommand(command) && editor.showMessage(report);
  return commandAction(editor, verb, command, { run });
}

/** @param {Editor} editor */
export function swapAction(editor) {
  const ids = scannersToSwap(editor.game).map(({ id }) => id);
  const report = `The scanners now send ${wantedChick(editor.game)}s to the Truck.`;
  return ids.length ? choreAction(editor, "Swap scanners", { do: "swapChicks", ids }, report) : [];
}

/** @param {Editor} editor */
export function clearAction(editor) {
  const count = straysOf(editor.game).length;
  const report = `Cleared ${count} ${count > 1 ? "items" : "item"} heading for a fine or a jam. The rest stay.`;
  return count ? choreAction(editor, "Clear belts", { do: "clearStrays" }, report) : [];
}

/** @param {Editor} editor */
export function repairAction(editor) {
  const names = machinesToRepair(editor.game).map((machine) => nameOf(editor.game, machine));
  const report = `Repaired ${names.length > 1 ? `${names.length} machines` : names[0]}.`;
  return names.length ? choreAction(editor, "Repair all", { do: "repairAll" }, report) : [];
}

/** @param {Editor} editor */
export function choreActions(editor) {
  if (editor.game.phase !== "build") return [];
  return [...swapAction(editor), ...clearAction(editor), ...repairAction(editor)];
}
