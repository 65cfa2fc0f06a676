import { find, setText } from "../../kit/page.js";

/**
 * Does something that cannot be taken back, once the player has agreed to it.
 * @param {{ question: string, agree: string }} words @param {() => void} act
 */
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
