import { part } from "./elements.js";
import { isByVisitor, onContent, onHtmx } from "./htmx.js";

const JUST_SENT_MS = 1500;

/** Opens and closes forms, and leads the reader to what they sent. @param {HTMLElement} box */
export function guideForms(box) {
  let sentAt = -Infinity;
  onHtmx(box, "beforeRequest", () => part(box, "[role=status]").replaceChildren());
  onHtmx(box, "afterRequest", ({ successful, xhr, requestConfig: { elt } }) => {
    if (!successful || !(elt instanceof HTMLFormElement)) return;
    sentAt = performance.now();
    showSent(box, elt, xhr.responseText.match(/id="(comment-\d+)"/)?.[1]);
  });
  // The second tap of a double tap finds the form already emptied.
  box.addEventListener("htmx:confirm", (event) => {
    const { body, attachment } = /** @type {HTMLFormElement} */ (event.target);
    const isEmpty = body?.value === "" && !attachment?.value;
    if (isEmpty && performance.now() - sentAt < JUST_SENT_MS) event.preventDefault();
  });

  // A form that a script reopens takes no focus: the visitor may have come to play.
  let byVisitor = false;
  onHtmx(box, "beforeSwap", ({ requestConfig }) => {
    byVisitor = isByVisitor(requestConfig.triggeringEvent);
  });
  onContent(box, (added) => byVisitor && focusAdded(added));

  box.addEventListener("click", (event) => {
    const form = /** @type {Element} */ (event.target).closest("[data-cancel]")?.closest("form");
    if (!form) return;
    event.preventDefault();
    form.closest("article")?.focus();
    form.reset();
    form.remove();
  });
}

/** @param {HTMLElement} box @param {HTMLFormElement} form @param {string} [id] */
function showSent(box, form, id) {
  const { top, bottom } = form.getBoundingClientRect();
  // It has been emptied by now, unless more was typed while it was on its way.
  if (form.closest(".slot") && !form.body?.value) form.remove();
  if (!id) return;
  const comment = part(box, `#${id}`);
  const outcome = comment.querySelector(".gone")?.textContent ?? box.dataset.sent;
  part(box, "[role=status]").textContent = `${outcome}`;
  inheritFocus(comment);
  box.querySelector(".just-sent")?.classList.remove("just-sent");
  comment.classList.add("just-sent");
  // A reader who has left the form may be playing again.
  if (bottom > 0 && top < innerHeight) comment.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} added */
function focusAdded(added) {
  if (added.matches("form")) part(added, "textarea, button").focus();
  else inheritFocus(added.querySelector("article") ?? added);
}

/** For when the form or link that had the focus is gone. @param {HTMLElement} heir */
function inheritFocus(heir) {
  if (document.activeElement === document.body) heir.focus({ preventScroll: true });
}
