// The bars above and below the floor, and the line of advice.

import { find, setText } from "../../kit/page.js";
import { adviceFor } from "../editor/advice.js";
import { finesDue } from "../sim/contracts.js";
import { rentOn, ticksPerDay } from "../sim/day.js";
import { yenText } from "../sim/ledger.js";
import { MODE_NAMES } from "../sim/modes.js";
import { wantedChick } from "../sim/shipping.js";
import { setAttribute } from "./dom.js";

/** @import { Editor } from "../editor/editor.js" */
/** @import { Camera } from "../view/camera.js" */

/** @param {HTMLElement} root @param {Editor} editor */
export function showHud(root, { game, session, showPower }) {
  const { toWin, speeds } = game.spec.day;
  const rent = rentOn(game);
  const figures = {
    day: game.day > toWin ? String(game.day) : `${game.day}/${toWin}`,
    cash: yenText(game.cash),
    rent: yenText(rent),
    wanted: `${wantedChick(game)}s`,
  };
  for (const [name, text] of Object.entries(figures))
    setText(find(`[data-hud="${name}"]`, root), text);
  const owed = game.phase === "cards" ? 0 : rent + finesDue(game);
  find('[data-hud="cash"]', root).classList.toggle("bad", game.cash < owed);
  find('[data-hud="wanted"]', root).classList.toggle("bad", wantedChick(game) === "male");
  setAttribute(find("progress", root), "value", (game.tick / ticksPerDay(game)).toFixed(3));
  setAttribute(root, "data-phase", game.phase);

  find('[data-while="build"]', root).hidden = game.phase === "run";
  find('[data-while="run"]', root).hidden = game.phase !== "run";
  find('[data-press="undo"]', root).toggleAttribute("disabled", !session.canUndo);
  find('[data-press="redo"]', root).toggleAttribute("disabled", !session.canRedo);
  setAttribute(find('[data-press="finish"]', root), "aria-disabled", !session.isAutomatic);
  find('[data-press="rules"]', root).hidden = game.day > 1;
  setText(find('[data-press="rules"]', root), `${MODE_NAMES[game.mode]} ▾`);
  setAttribute(find('[data-press="power"]', root), "aria-pressed", showPower);
  setText(find('[data-press="pause"] span', root), session.paused ? "Resume" : "Pause");
  find('[data-press="pause"]', root).classList.toggle("quiet", !session.paused);
  for (const speed of speeds) {
    setAttribute(find(`[data-speed="${speed}"]`, root), "aria-pressed", speed === session.speed);
  }
}

/** @param {HTMLElement} root @param {Editor} editor @param {Camera} camera */
export function showAdvice(root, editor, camera) {
  const { text, bad = false, about, action } = adviceFor(editor);
  const [line, button] = [find(".coach p", root), find(".coach button", root)];
  setText(line, text);
  line.classList.toggle("bad", bad);
  button.hidden = !action && (!about || about === editor.selectedMachine);
  setText(button, action?.label ?? "Show");
  button.onclick = () => {
    if (action) action.run();
    else if (about) {
      editor.select(about.cell);
      camera.reveal(about.cell);
    }
  };
}
