// Buttons and keys. Keys count only while the focus is in the game.

import { placeText } from "../desk/details.js";
import { handScanners } from "../desk/sorting.js";
import { isDragged, TOOL_KEYS, TOOLS } from "../desk/tools.js";
import { DX, DY } from "../sim/grid.js";
import { neighbouringLots } from "../sim/land.js";
import { middleOf } from "../view/brush.js";
import { cellUnder } from "../view/camera.js";

/** @import { App } from "../app.js" */
/** @import { Tool } from "../desk/tools.js" */

const ZOOM_STEP = 1.3;
const ARROW_KEYS = ["arrowright", "arrowdown", "arrowleft", "arrowup"];
/** @type {Record<string, keyof ReturnType<typeof pressesOf>>} */
const PRESS_KEYS = {
  escape: "cancel",
  n: "start",
  p: "pause",
  r: "rotate",
  v: "power",
  z: "undo",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
  0: "fit",
};

/** @param {App} app */
function pressesOf({ desk, scene, openMenu }) {
  return {
    menu: openMenu,
    cancel: () => desk.cancel(),
    start: () => desk.startDay(),
    undo: () => desk.undo(),
    rotate: () => desk.rotate(),
    pause: () => Object.assign(desk.session, { paused: !desk.session.paused }),
    power: () => Object.assign(desk, { showPower: !desk.showPower }),
    zoomIn: () => scene.camera.zoom(ZOOM_STEP),
    zoomOut: () => scene.camera.zoom(1 / ZOOM_STEP),
    fit: () => scene.showFactory(desk.game),
  };
}

/** @param {App} app @param {Tool} tool */
function pickTool({ desk, scene }, tool) {
  const { game } = desk;
  desk.pick(tool === desk.tool ? "inspect" : tool);
  if (desk.hovering) return;
  // The ghost starts where a finger can find it.
  desk.cursor =
    tool === "lot" ? neighbouringLots(game).at(0) : cellUnder(scene.camera.x, scene.camera.y);
}

/** Arrows move the cursor; Enter is a tap, or the start and the end of a stroke. @param {App} app @param {string} key */
function floorKey({ desk, scene: { camera } }, key) {
  const cursor = desk.cursor ?? cellUnder(camera.x, camera.y);
  const direction = ARROW_KEYS.indexOf(key);
  if (direction >= 0) {
    const { x, y } = middleOf(cursor);
    const next = cellUnder(x + DX[direction], y + DY[direction]);
    desk.aim(next);
    camera.reveal(next);
    if (desk.tool === "inspect") desk.say(placeText(desk, next));
  } else if (key !== "enter" && key !== " ") return false;
  else if (!isDragged(desk.tool)) desk.tap(cursor);
  else if (desk.stroke.length > 0) desk.endStroke();
  else desk.beginStroke(cursor);
  desk.hovering = true;
  return true;
}

/** @param {App} app @param {string} key @returns {(() => void) | undefined} */
function shortcutFor(app, key) {
  const { desk } = app;
  const { game, session } = desk;
  if (Object.hasOwn(PRESS_KEYS, key)) return pressesOf(app)[PRESS_KEYS[key]];
  const speed = game.spec.day.speeds.find((times) => String(times) === key);
  if (speed) return () => Object.assign(session, { speed });
  const tool = TOOLS.find((name) => TOOL_KEYS[name] === key);
  if (game.phase === "build") return tool && (() => pickTool(app, tool));
  for (const { scanner, ways } of handScanners(game)) {
    const way = ways.find((other) => other.key === key);
    if (way) return () => desk.act({ do: "send", id: scanner.id, exit: way.exit });
  }
  return undefined;
}

/** @param {App} app @param {KeyboardEvent} event */
function pressKey(app, event) {
  const key = event.key.toLowerCase();
  const chord = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
  const covered = app.root.querySelector("dialog[open], .sheet:not([hidden])");
  if (chord || covered) return;
  const shortcut = shortcutFor(app, key);
  shortcut?.();
  if (shortcut || (event.target === app.scene.canvas && floorKey(app, key))) event.preventDefault();
}

/** @param {App} app */
export function connectControls(app) {
  /** @type {Record<string, () => void>} */
  const presses = pressesOf(app);
  app.root.addEventListener("keydown", (event) => pressKey(app, event));
  app.root.addEventListener("click", (event) => {
    const { press, speed, tool } =
      /** @type {Element} */ (event.target).closest("button")?.dataset ?? {};
    if (press) presses[press]();
    if (speed) Object.assign(app.desk.session, { speed: Number(speed), paused: false });
    if (tool) pickTool(app, /** @type {Tool} */ (tool));
  });
}
