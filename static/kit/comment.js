// Handing words to the door's comment box, for the visitor to send.

let lastOffered = "";

/**
 * Null in a downloaded copy, and when the door's comments are closed.
 * @returns {HTMLTextAreaElement | null}
 */
export function commentField() {
  return document.querySelector("#comments textarea[name=body]");
}

/**
 * Puts a card in the box, which the visitor can remove or send with words of their own. The card
 * shows `label` and sends `text`, as a reply if `replyTo` is the id of a comment.
 * @param {{ label: string, text: string, replyTo?: string }} detail
 */
export function attachToComment(detail) {
  const box = document.querySelector("#comments");
  box?.dispatchEvent(new CustomEvent("comments:attach", { detail }));
}

/**
 * Adds the text below whatever the visitor has typed, in place of an earlier offer left unsent.
 * @param {string} text
 */
export function offerComment(text) {
  const field = commentField();
  if (!field) return;
  const typed = field.value.replace(lastOffered, "").trimEnd();
  field.value = typed ? `${typed}\n${text}` : text;
  lastOffered = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus({ preventScroll: true });
  field.form?.scrollIntoView({ block: "center" });
}
