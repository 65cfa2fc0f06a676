// Buttons and keys. Keys count only while the focus is in the game.

import { shortcutKey, undoOrRedo } from "../../kit/keys.js";
import { describeCell } from "../editor/details.js";
import { manualScannersWithExits } from "../editor/hand-sorting.js";
import { isDragTool, isSelectingTool, TOOL_KEYS, TOOLS } from "../editor/tools.js";
import { DX, DY } from "../sim/grid.js";
import { neighbouringLots } from "../sim/land.js";
import { middleOf } from "../view/brush.js";
import { cellUnder } from "../view/camera.js";

/** @import { App } from "../app.js" */
/** @import { Tool } from "../editor/tools.js" */

const ZOOM_STEP = 1.3;
const ARROW_KEYS = ["arrowright", "arrowdown", "arrowleft", "arrowup"];

/**
 * What each `data-press` button does, and the keys that do the same.
 * @type {Record<string, { keys?: string[], run: (app: App) => void }>}
 */
const CONTROLS = {
  menu: { run: ({ menu }) => menu.open("main") },
  rules: { run: ({ menu }) => menu.open("new") },
  help: { keys: ["h", "?"], run: ({ menu }) => menu.open("help") },
  plan: { keys: ["t"], run: ({ menu }) => menu.open("plan") },
  move: { keys: ["m"], run: ({ editor }) => editor.selectedMachine && editor.pickTool("move") },
  cancel: { keys: ["escape"], run: ({ editor }) => editor.cancel() },
  start: { keys: ["n"], run: ({ editor }) => editor.startDay() },
  undo: { keys: ["z"], run: ({ editor }) => editor.undo() },
  redo: { keys: ["y"], run: ({ editor }) => editor.redo() },
  finish: { run: ({ editor }) => editor.finishDay() },
  rotate: { keys: ["r"], run: ({ editor }) => editor.rotate() },
  pause: { keys: ["p"], run: ({ editor: { session } }) => (session.paused = !session.paused) },
  power: { keys: ["v"], run: ({ editor }) => (editor.showPower = !editor.showPower) },
  zoomIn: { keys: ["+", "="], run: ({ scene }) => scene.camera.zoom(ZOOM_STEP) },
  zoomOut: { keys: ["-"], run: ({ scene }) => scene.camera.zoom(1 / ZOOM_STEP) },
  fit: { keys: ["0"], run: ({ editor, scene }) => scene.showFactory(editor.game) },
};

/** @param {App} app @param {Tool} tool */
function toggleTool({ editor, scene }, tool) {
  const { game } = editor;
  editor.pickTool(tool === editor.tool ? "inspect" : tool);
  if (editor.hovering) return;
  // The ghost starts where a finger can find it.
  editor.cursor =
    tool === "lot" ? neighbouringLots(game).at(0) : cellUnder(scene.camera.x, scene.camera.y);
}

/**
 * Arrows move the cursor; Enter is a tap, or the start and the end of a stroke.
 * @param {App} app @param {string} key
 */
function handleFloorKey({ editor, scene: { camera } }, key) {
  const cursor = editor.cursor ?? cellUnder(camera.x, camera.y);
  const direction = ARROW_KEYS.indexOf(key);
  if (direction >= 0) {
    const { x, y } = middleOf(cursor);
    const next = cellUnder(x + DX[direction], y + DY[direction]);
    editor.moveCursor(next);
    camera.reveal(next);
    if (isSelectingTool(editor.tool)) editor.showMessage(describeCell(editor, next));
  } else if (key !== "enter" && key !== " ") return false;
  else if (!isDragTool(editor.tool)) editor.tap(cursor);
  else if (editor.stroke.length > 0) editor.endStroke(true);
  else editor.beginStroke(cursor);
  editor.hovering = true;
  return true;
}

/** @param {App} app @param {string} key @returns {(() => void) | undefined} */
function shortcutFor(app, key) {
  const { editor } = app;
  const { game, session } = editor;
  const control = Object.values(CONTROLS).find(({ keys }) => keys?.includes(key));
  if (control) return () => control.run(app);
  const speed = game.spec.day.speeds.find((times) => String(times) === key);
  if (speed) return () => (session.speed = speed);
  const tool = TOOLS.find((name) => TOOL_KEYS[name] === key);
  if (game.phase === "build") return tool && (() => toggleTool(app, tool));
  if (key === "f") return () => editor.finishDay();
  const ways = manualScannersWithExits(game).flatMap((sorter) => sorter.ways);
  const way = ways.find((other) => other.key === key);
  return way && (() => editor.tryCommand(way.send));
}

/** @param {App} app @param {KeyboardEvent} event */
function handleKey(app, event) {
  const key = shortcutKey(event);
  const way = undoOrRedo(event);
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  const isCovered = app.root.querySelector("dialog[open], .sheet:not([hidden])");
  if ((hasModifier && !way) || isCovered) return;
  const shortcut = way ? () => app.editor[way]() : shortcutFor(app, key);
  shortcut?.();
  if (shortcut || (event.target === app.scene.canvas && handleFloorKey(app, key)))
    event.preventDefault();
}

/** @param {App} app */
export function connectControls(app) {
  app.root.addEventListener("keydown", (event) => handleKey(app, event));
  app.root.addEventListener("click", (event) => {
    const { press, speed, tool } =
      /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
    if (press) CONTROLS[press].run(app);
    if (speed) Object.assign(app.editor.session, { speed: Number(speed), paused: false });
    if (tool) toggleTool(app, /** @type {Tool} */ (tool));
  });
}
