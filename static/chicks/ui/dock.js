// The dock: tools while building, sorting buttons while the day runs, and the panel in both.

import { find, setText } from "../../kit/page.js";
import { choreActions } from "../editor/chore-actions.js";
import { detailsOf } from "../editor/details.js";
import { manualScannersWithExits } from "../editor/hand-sorting.js";
import { toolInfo } from "../editor/tool-info.js";
import { isSelectingTool, TOOL_KEYS, TOOLS } from "../editor/tools.js";
import { isSecondTap } from "../input/double-taps.js";
import { yenText } from "../sim/ledger.js";
import { nameOf } from "../sim/machines.js";
import { correctExit, machineAtExit } from "../sim/scanners.js";
import { machineArt } from "../view/art.js";
import { showLedger } from "./accounts.js";
import { setAttribute, setIcon, showButton, showFacts, showList } from "./dom.js";

/** @import { Editor } from "../editor/editor.js" */

const ARROWS = ["→", "↓", "←", "↑"];

/** @param {Element} palette @param {Editor} editor */
function showPalette(palette, { game, tool: current }) {
  showList(palette, "button", TOOLS, (button, tool) => {
    const { name, label, price } = toolInfo(game, tool);
    const [icon, note] = [machineArt(tool), price ? yenText(price) : ""];
    showButton(button, { icon, label, note, key: TOOL_KEYS[tool], pressed: tool === current });
    setAttribute(button, "title", name);
    setAttribute(button, "data-tool", tool);
    button.classList.toggle("dear", (price ?? 0) > game.cash);
  });
}

/** @param {Element} list @param {Editor} editor */
function showSorters(list, editor) {
  const { game } = editor;
  showList(list, "sorter", manualScannersWithExits(game), (row, { scanner, ways }) => {
    const [held] = scanner.held;
    const what = held ? game.spec.items[held.kind] : "Empty";
    setAttribute(row, "aria-label", `${nameOf(game, scanner)}: ${what}`);
    setIcon(find("p", row), held?.kind);
    setText(find("p small", row), scanner.brokeOn ? "Broken" : nameOf(game, scanner, "label"));
    showList(find("div", row), "button", ways, (button, { send, outward, key }) => {
      const goal = machineAtExit(game, scanner, send.exit);
      showButton(button, {
        label: `${ARROWS[outward]} ${goal ? nameOf(game, goal, "label") : "Nowhere"}`,
        note: send.exit === 0 ? game.spec.items[scanner.kind] : "Anything else",
        key,
        main: game.day === 1 && Boolean(held) && send.exit === correctExit(scanner),
        run: () => editor.tryCommand(send),
      });
    });
  });
}

/**
 * A slider cannot be pushed past what the other leaves room for.
 * @param {HTMLElement} form @param {Editor} editor
 */
export function connectOrder(form, editor) {
  form.addEventListener("input", (event) => {
    const { selectedMachine: machine, game } = editor;
    const { name, valueAsNumber } = /** @type {HTMLInputElement} */ (event.target);
    if (!machine || isSecondTap) return;
    const other = machine.order[name === "coal" ? "mochi" : "coal"];
    const { perDay } = game.spec.imports;
    const order = { ...machine.order, [name]: Math.min(valueAsNumber, perDay - other) };
    editor.tryCommand({ do: "order", id: machine.id, ...order });
    if (valueAsNumber + other > perDay)
      editor.showMessage(`A truck carries ${perDay} items a day in all.`, { bad: true });
  });
}

/** @param {HTMLElement} form @param {Editor} editor */
function showOrder(form, { selectedMachine: machine, game, tool }) {
  form.hidden = machine?.type !== "inbound" || game.phase !== "build" || !isSelectingTool(tool);
  for (const [kind, count] of Object.entries(machine?.order ?? {})) {
    Object.assign(find(`[name="${kind}"]`, form), { value: count });
    setText(find(`[name="${kind}"] + b`, form), String(count));
  }
}

/** @param {HTMLElement} panel @param {Editor} editor */
function showPanel(panel, editor) {
  const details = detailsOf(editor);
  panel.hidden = !details;
  if (!details) return;
  setIcon(find("header", panel), machineArt(details.subject));
  setText(find("h2", panel), details.title);
  setText(find("p", panel), details.text);
  find("p", panel).classList.toggle("bad", Boolean(details.bad));
  showOrder(find(".order", panel), editor);
  showList(find(".actions", panel), "button", details.actions, showButton);
  showFacts(find(".facts", panel), details.facts ?? {});
}

/** @param {HTMLElement} root @param {Editor} editor */
export function showDock(root, editor) {
  const [palette, sorters, takings] = [".palette", ".sorters", ".takings"].map((name) =>
    find(name, root),
  );
  const running = editor.game.phase === "run";
  if (running) {
    showSorters(sorters, editor);
    showLedger(takings, editor.game);
  } else showPalette(palette, editor);
  palette.hidden = running;
  sorters.hidden = !running || sorters.children.length === 0;
  takings.hidden = !running;
  showList(find(".chores", root), "button", choreActions(editor), showButton);
  showPanel(find(".panel", root), editor);
}
