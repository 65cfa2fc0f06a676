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
/** @type {Record<string, keyof ReturnType<typeof buttonActionsOf>>} */
const BUTTON_KEYS = {
  escape: "cancel",
  h: "help",
  "?": "help",
  m: "move",
  n: "start",
  p: "pause",
  r: "rotate",
  t: "plan",
  v: "power",
  y: "redo",
  z: "undo",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  0: "fit",
};

/** @param {App} app */
function buttonActionsOf({ editor, scene, menu }) {
  return {
    menu: () => menu.open("main"),
    help: () => menu.open("help"),
    plan: () => menu.open("plan"),
    rules: () => menu.open("new"),
    move: () => editor.selectedMachine && editor.pickTool("move"),
    cancel: () => editor.cancel(),
    start: () => editor.startDay(),
    undo: () => editor.undo(),
    redo: () => editor.redo(),
    finish: () => editor.finishDay(),
    rotate: () => editor.rotate(),
    pause: () => Object.assign(editor.session, { paused: !editor.session.paused }),
    power: () => Object.assign(editor, { showPower: !editor.showPower }),
    zoomIn: () => scene.camera.zoom(ZOOM_STEP),
    zoomOut: () => scene.camera.zoom(1 / ZOOM_STEP),
    fit: () => scene.showFactory(editor.game),
  };
}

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
  if (Object.hasOwn(BUTTON_KEYS, key)) return buttonActionsOf(app)[BUTTON_KEYS[key]];
  const speed = game.spec.day.speeds.find((times) => String(times) === key);
  if (speed) return () => Object.assign(session, { speed });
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
  /** @type {Record<string, () => void>} */
  const actions = buttonActionsOf(app);
  app.root.addEventListener("keydown", (event) => handleKey(app, event));
  app.root.addEventListener("click", (event) => {
    const { press, speed, tool } =
      /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
    if (press) actions[press]();
    if (speed) Object.assign(app.editor.session, { speed: Number(speed), paused: false });
    if (tool) toggleTool(app, /** @type {Tool} */ (tool));
  });
}
