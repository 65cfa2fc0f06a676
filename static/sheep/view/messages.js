// The two ways to interrupt: a notice that floats over the page, wherever it is scrolled to, and
// a question.

import { selectForCopying } from "../../kit/invitation.js";
import { find, setText } from "../../kit/page.js";

export function hideNotice() {
  const notice = find(".floating");
  if (notice.contains(document.activeElement)) find(".meadow").focus({ preventScroll: true });
  notice.hidden = true;
}

/** @param {string} message @param {string} [link] Shown ready to copy. */
export function showNotice(message, link = "") {
  const field = /** @type {HTMLInputElement} */ (find(".floating input"));
  find(".floating").hidden = false;
  setText(find(".floating p"), message);
  field.hidden = !link;
  if (link) selectForCopying(field, link);
}

/** @param {{ question: string, agree: string }} words @param {() => void} act Once agreed to. */
export function askFirst({ question, agree }, act) {
  const dialog = /** @type {HTMLDialogElement} */ (find(".sheep .question"));
  const button = find("[data-agree]", dialog);
  setText(find("p", dialog), question);
  setText(button, agree);
  button.onclick = () => {
    dialog.close();
    act();
  };
  dialog.showModal();
}
