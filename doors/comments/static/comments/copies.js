import { onContent } from "./htmx.js";

/**
 * A comment comes again when it is posted twice, or when it was fetched to be answered. It keeps
 * its first place, and gains the newer words and any replies that are not yet there.
 * @param {HTMLElement} box
 */
export function mergeCopies(box) {
  onContent(box, (added) => {
    if (!added.matches("li")) return;
    const [fresh, ...replies] = added.querySelectorAll("article");
    const copiesOf = (/** @type {Element} */ { id }) => [...box.querySelectorAll(`#${id}`)];
    const old = fresh && copiesOf(fresh).find((copy) => copy !== fresh);
    if (!old) return;
    const missing = replies.filter((reply) => copiesOf(reply).length === 1);
    const firstReply = old.parentElement?.querySelector(".replies > li:not(.more)");
    firstReply?.before(...missing.flatMap((reply) => reply.parentElement ?? []));
    if (!old.querySelector("form")) old.replaceWith(fresh);
    added.remove();
  });
}
