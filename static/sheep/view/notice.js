// A message that floats over the page, so that it is seen wherever the page is scrolled to.

import { selectForCopying } from "../../kit/invitation.js";
import { find, setText } from "../../kit/page.js";

export function hideNotice() {
  const notice = find(".floating");
  if (notice.contains(document.activeElement)) find(".meadow").focus({ preventScroll: true });
  notice.hidden = true;
}

/** @param {string} message @param {string} [link] Shown ready to copy. */
export function showNotice(message, link = "") {
  const notice = find(".floating");
  const field = /** @type {HTMLInputElement} */ (find("input", notice));
  notice.hidden = false;
  setText(find("p", notice), message);
  field.hidden = !link;
  if (link) selectForCopying(field, link);
}
