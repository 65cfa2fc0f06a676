import { onHtmx } from "./htmx.js";

const DOUBLE_TAP_MS = 1500;

/** Opens and closes forms, and leads the reader to what they sent. @param {HTMLElement} box */
export function guideForms(box) {
  let sentAt = -Infinity;
  onHtmx(box, "afterRequest", ({ successful, xhr, requestConfig: { elt } }) => {
    if (!successful || !(elt instanceof HTMLFormElement)) return;
    sentAt = performance.now();
    showSent(box, elt, xhr.responseText.match(/id="(comment-\d+)"/)?.[1]);
  });
  // The second tap of a double tap finds the form already emptied.
  box.addEventListener("htmx:confirm", (event) => {
    const form = event.target;
    const isEmpty = form instanceof HTMLFormElement && form.querySelector("textarea")?.value === "";
    if (isEmpty && performance.now() - sentAt < DOUBLE_TAP_MS) event.preventDefault();
  });
  box.addEventListener("htmx:load", ({ target }) =>
    focusAdded(/** @type {HTMLElement} */ (target)),
  );
  box.addEventListener("click", (event) => {
    const form = /** @type {Element} */ (event.target).closest("[data-cancel]")?.closest("form");
    if (!form) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (form.closest(".comment"))?.focus();
    form.reset();
    form.remove();
  });
}

/** @param {HTMLElement} box @param {HTMLFormElement} form @param {string} [id] */
function showSent(box, form, id) {
  box.querySelector("[role=status]")?.replaceChildren("Sent.");
  const { top, bottom } = form.getBoundingClientRect();
  if (form.closest(".slot")) form.remove();
  if (!id) return;
  /** @type {HTMLElement[]} */
  const copies = [...box.querySelectorAll("article")].filter((article) => article.id === id);
  // A post sent twice comes back above the copy that is already here, which has its replies.
  const [comment, repeat] = copies.reverse();
  repeat?.closest("li")?.remove();
  inheritFocus(comment);
  box.querySelector(".just-sent")?.classList.remove("just-sent");
  comment.classList.add("just-sent");
  // A reader who has left the form may be playing again.
  if (bottom > 0 && top < innerHeight) comment.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} added */
function focusAdded(added) {
  /** @type {HTMLElement | null} */
  const control = added.matches("form") ? added.querySelector("textarea, button") : null;
  if (control) control.focus();
  else inheritFocus(added.querySelector("article") ?? added);
}

/** For when the form or link that had the focus is gone. @param {HTMLElement} heir */
function inheritFocus(heir) {
  if (document.activeElement === document.body) heir.focus({ preventScroll: true });
}
