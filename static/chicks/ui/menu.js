// The menu: a new game, and saves as files.

import { find } from "../../kit/page.js";
import { saveFile } from "../../kit/share.js";
import { checkSaveSize, loadGame, saveText } from "../save/save.js";
import { SaveError } from "../save/shape.js";

/** @import { App } from "../app.js" */

/** @param {string} text @param {string} name */
function offerJson(text, name) {
  saveFile(new File([text], `chick-sorter-${name}.json`, { type: "application/json" }));
}

/** Gives the function that opens the menu. @param {HTMLDialogElement} dialog @param {App} app */
export function connectMenu(dialog, app) {
  const { desk, autosave } = app;
  /** @type {HTMLInputElement} */
  const picker = find("input", dialog);
  /** @param {string} name */
  const button = (name) => find(`[data-menu="${name}"]`, dialog);

  /** @param {string} text */
  function tell(text, bad = false) {
    find(".notice", dialog).textContent = text;
    find(".notice", dialog).classList.toggle("error", bad);
  }

  /** @param {File} file */
  async function importFile(file) {
    try {
      checkSaveSize(desk.game.spec, file.size);
      app.open(loadGame(desk.game.spec, await file.text()));
      desk.say(`Imported: day ${desk.game.day}.`);
      dialog.close();
    } catch (error) {
      if (!(error instanceof SaveError || error instanceof DOMException)) throw error;
      tell(`${error.message} Your game is unchanged.`, true);
    }
  }

  const actions = {
    export: () => offerJson(saveText(desk.game), `day-${desk.game.day}`),
    import: () => picker.click(),
    rescue: () => offerJson(autosave.unreadable, "unreadable"),
    restart() {
      tell("A new game replaces the stored one. Export it first if you want to keep it.");
      button("confirm").hidden = false;
    },
    confirm() {
      app.restart();
      dialog.close();
    },
    close: () => dialog.close(),
  };
  for (const [name, action] of Object.entries(actions))
    button(name).addEventListener("click", action);
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await importFile(picker.files[0]);
    picker.value = "";
  });

  return () => {
    desk.session.paused = true;
    tell(autosave.problem || "It is saved in this browser as you play.", Boolean(autosave.problem));
    button("rescue").hidden = !autosave.unreadable;
    button("confirm").hidden = true;
    dialog.showModal();
  };
}
