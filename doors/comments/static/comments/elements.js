/** A part that the templates always have. @param {Element} within @param {string} selector */
export function part(within, selector) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** Null on a page of older comments, and when the door is closed. @param {HTMLElement} box */
export function mainForm(box) {
  return /** @type {HTMLFormElement | null} */ (box.querySelector(":scope > .comment-form"));
}

/** The id of the comment that a form answers, or nothing. @param {HTMLFormElement} form */
export function parentOf(form) {
  return form.parent?.value ?? "";
}
