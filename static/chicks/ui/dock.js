// The dock: tools while building, sorting buttons while the day runs, and the panel in both.

import { find, setText } from "../../kit/page.js";
import { detailsOf } from "../editor/details.js";
import { manualScannersWithExits } from "../editor/sorting.js";
import { toolInfo } from "../editor/tool-info.js";
import { isSelectingTool, TOOL_KEYS, TOOLS } from "../editor/tools.js";
import { yenText } from "../sim/ledger.js";
import { nameOf } from "../sim/machines.js";
import { correctExit, machineAtExit } from "../sim/scanners.js";
import { machineArt } from "../view/art.js";
import { showLedger } from "./accounts.js";
import { setAttribute, setIcon, showFacts, showList } from "./dom.js";

/** @import { Editor } from "../editor/editor.js" */

const ARROWS = ["→", "↓", "←", "↑"];

/** @param {Element} palette @param {Editor} editor */
function showPalette(palette, { game, tool: current }) {
  showList(palette, "tool", TOOLS, (button, tool) => {
    const { name, label, price } = toolInfo(game, tool);
    setIcon(button, machineArt(tool));
    setText(find("span", button), label);
    setText(find("small", button), price ? yenText(price) : "");
    setText(find("kbd", button), TOOL_KEYS[tool]?.toUpperCase() ?? "");
    setAttribute(button, "title", name);
    setAttribute(button, "data-tool", tool);
    setAttribute(button, "aria-pressed", tool === current);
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
    setIcon(row, held?.kind);
    setText(find("p small", row), scanner.brokeOn ? "Broken" : nameOf(game, scanner, "label"));
    for (const [side, { exit, outward, key }] of ways.entries()) {
      const button = row.querySelectorAll("button")[side];
      const goal = machineAtExit(game, scanner, exit);
      setText(
        find("span", button),
        `${ARROWS[outward]} ${goal ? nameOf(game, goal, "label") : "Nowhere"}`,
      );
      setText(find("small", button), exit === 0 ? game.spec.items[scanner.kind] : "Anything else");
      setText(find("kbd", button), key.toUpperCase());
      button.classList.toggle(
        "hinted",
        game.day === 1 && Boolean(held) && exit === correctExit(scanner),
      );
      button.onclick = () => editor.tryCommand({ do: "send", id: scanner.id, exit });
    }
  });
}

/**
 * A slider cannot be pushed past what the other leaves room for.
 * @param {HTMLElement} form @param {Editor} editor @param {() => boolean} isSecondTap
 */
export function connectOrder(form, editor, isSecondTap) {
  form.addEventListener("input", (event) => {
    const { selectedMachine: machine, game } = editor;
    const { name, valueAsNumber } = /** @type {HTMLInputElement} */ (event.target);
    if (!machine || isSecondTap()) return;
    const other = machine.order[name === "coal" ? "mochi" : "coal"];
    const { perDay } = game.spec.imports;
    editor.tryCommand({
      do: "order",
      id: machine.id,
      ...machine.order,
      [name]: Math.min(valueAsNumber, perDay - other),
    });
    if (valueAsNumber + other > perDay)
      editor.showMessage(`A truck carries ${perDay} items a day in all.`, true);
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
  showList(find(".actions", panel), "action", details.actions, (button, action) => {
    setIcon(button, action.icon);
    setText(find("span", button), action.label);
    setText(find("kbd", button), action.key ?? "");
    setAttribute(button, "aria-pressed", action.pressed);
    setAttribute(button, "aria-disabled", action.refused || undefined);
    button.toggleAttribute("data-repeats", Boolean(action.repeats));
    button.classList.toggle("main", Boolean(action.main));
    button.onclick = action.run;
  });
  showFacts(find(".facts", panel), details.facts);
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
  showPanel(find(".panel", root), editor);
}
