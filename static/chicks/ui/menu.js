// The menu's pages: saves as files, help, the plan, a choice of rules, and a last question.

import { find, setText } from "../../kit/page.js";
import { saveFile } from "../../kit/share.js";
import { earlierResults } from "../results.js";
import { checkSaveSize, loadGame, saveText } from "../save/save.js";
import { SaveError } from "../save/shape.js";
import { yenText } from "../sim/ledger.js";
import { rulesName } from "../sim/modes.js";
import { setAttribute, showRows } from "./dom.js";
import { showPlan } from "./plan.js";

/** @import { App } from "../app.js" */
/** @import { Game } from "../sim/types.js" */
/** @typedef {"main" | "help" | "plan" | "new" | "replace"} Page */

/** @param {string} text @param {string} name */
function downloadJson(text, name) {
  saveFile(new File([text], `chick-sorter-${name}.json`, { type: "application/json" }));
}

/** @param {Game} game */
function summaryOf(game) {
  return `${rulesName(game)}, day ${game.day}, ${yenText(game.cash)}`;
}

export class Menu {
  /** @type {Page} */
  #page = "main";
  /** What would take the factory's place, and how. */
  #newcomer = { name: "", open: () => {} };

  /** @param {HTMLDialogElement} dialog @param {App} app */
  constructor(dialog, app) {
    this.dialog = dialog;
    this.app = app;
    /** @type {HTMLInputElement} */
    const picker = find("[type=file]", dialog);
    /** @type {Record<string, () => void>} */
    const actions = {
      help: () => this.open("help"),
      restart: () => this.open("new"),
      standard: () => app.restart("standard"),
      relaxed: () => app.restart("relaxed"),
      export: () => downloadJson(saveText(app.editor.game), `day-${app.editor.game.day}`),
      import: () => picker.click(),
      rescue: () => downloadJson(app.autosave.unreadable, "unreadable"),
      confirm: () => this.#newcomer.open(),
      close: () => dialog.close(),
    };
    dialog.addEventListener("click", (event) => {
      const name = /** @type {Element} */ (event.target).closest("button")?.dataset.menu;
      if (name) actions[name]();
    });
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.#importFile(picker.files[0]);
      picker.value = "";
    });
  }

  /** @param {Page} name */
  open(name) {
    const { dialog } = this;
    const { autosave, editor } = this.app;
    editor.session.paused = true;
    // Only a write shows whether this browser will keep it.
    if (name === "main") autosave.write(editor.game);
    this.#page = name;
    this.update();
    for (const page of dialog.querySelectorAll("section")) page.hidden = page.dataset.page !== name;
    setAttribute(dialog, "aria-labelledby", `${name}-title`);
    if (!dialog.open) dialog.showModal();
    // On the heading, so that a second Enter answers nothing.
    find(`#${name}-title`, dialog).focus();
  }

  /** Words the page for the game as it is now, which another tab can change. */
  update() {
    const { dialog } = this;
    const { autosave, editor } = this.app;
    if (this.#page === "plan") showPlan(find('[data-page="plan"]', dialog), editor.game);
    if (this.#page === "replace") {
      const mine = `your factory (${summaryOf(editor.game)})`;
      setText(find("[data-loss]", dialog), `${this.#newcomer.name} would replace ${mine}.`);
    }
    if (this.#page === "main") {
      const saved = `${summaryOf(editor.game)}. It is saved in this browser as you play.`;
      const trouble = `${autosave.refusal} ${autosave.problem}`.trim();
      this.#showNotice(trouble || saved, Boolean(trouble));
      find('[data-menu="rescue"]', dialog).hidden = !autosave.unreadable;
      find("[data-results]", dialog).hidden = earlierResults().length === 0;
      showRows(find("[data-results] tbody", dialog), "result", earlierResults());
    }
  }

  /** @param {string} name Such as "A new Standard game". @param {() => void} open */
  askToReplace(name, open) {
    this.#newcomer = { name, open };
    this.open("replace");
  }

  /** @param {string} text @param {boolean} bad */
  #showNotice(text, bad) {
    const notice = find('[data-page="main"] .notice', this.dialog);
    setText(notice, text);
    notice.classList.toggle("error", bad);
  }

  /** @param {File} file */
  async #importFile(file) {
    const { app } = this;
    try {
      checkSaveSize(app.spec, file.size);
      const game = loadGame(app.spec, await file.text());
      app.offer(game, `That save (${summaryOf(game)})`, `Imported: day ${game.day}.`);
    } catch (error) {
      if (!(error instanceof SaveError || error instanceof DOMException)) throw error;
      this.#showNotice(`${error.message} Your game is unchanged.`, true);
    }
  }
}
