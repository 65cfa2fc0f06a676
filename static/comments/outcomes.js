import { find } from "../kit/page.js";
import { onHtmx } from "./events.js";

const UNREACHABLE = "The site did not answer. Check your connection and try again.";
const TOO_LARGE = "That is far too long for a comment.";

/** Says what became of each request, and keeps the focus in its place. @param {HTMLElement} box */
export function showOutcomes(box) {
  onHtmx(box, "beforeRequest", ({ requestConfig: { elt } }) => showRefusal(elt, ""));
  onHtmx(box, "afterRequest", ({ successful, xhr, requestConfig: { elt } }) => {
    if (!successful) showRefusal(elt, reasonIn(xhr));
    else if (elt instanceof HTMLFormElement) finish(box, elt);
  });
  box.addEventListener("htmx:load", ({ target }) => welcome(box, /** @type {Element} */ (target)));
  box.addEventListener("click", (event) => {
    const cancel = /** @type {Element} */ (event.target).closest("[data-cancel]");
    if (!cancel) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (cancel.closest(".comment"))?.focus();
    cancel.closest("form")?.remove();
  });
}

/** The site's own words, or ours if a proxy or nothing answered. @param {XMLHttpRequest} xhr */
function reasonIn(xhr) {
  if (xhr.status === 0) return UNREACHABLE;
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  const trouble = `The site is having trouble (${xhr.status}). Please try again shortly.`;
  return page.querySelector(".refusal")?.textContent || (xhr.status === 413 ? TOO_LARGE : trouble);
}

/** @param {HTMLElement} source A form or a link. @param {string} reason */
function showRefusal(source, reason) {
  const beside = source.closest("form, li") ?? source;
  let notice = beside.querySelector(":scope > .refusal");
  if (!notice) {
    notice = Object.assign(document.createElement("p"), { className: "notice error refusal" });
    notice.setAttribute("role", "alert");
    (source.closest(".comment") ?? source).after(notice);
  }
  notice.textContent = reason;
}

/** @param {HTMLElement} box @param {HTMLFormElement} form */
function finish(box, form) {
  if (form.closest(".slot")) form.remove();
  find("[role=status]", box).textContent = "Sent.";
}

/** @param {HTMLElement} box @param {Element} added */
function welcome(box, added) {
  for (const { id } of added.querySelectorAll(".comment")) dropRepeat(box, id, added);
  if (added instanceof HTMLFormElement) {
    find("textarea, button", added).focus();
  } else if (document.activeElement === document.body) {
    // The form or link that had the focus is gone. Never scroll: a game may be under way.
    const successor = added.querySelector(".comment") ?? added;
    /** @type {HTMLElement} */ (successor).focus({ preventScroll: true });
  }
}

/**
 * A post sent twice comes back as the comment that is already here.
 * @param {HTMLElement} box @param {string} id @param {Element} added
 */
function dropRepeat(box, id, added) {
  if (box.querySelectorAll(`[id="${id}"]`).length < 2) return;
  added.querySelector(`[id="${id}"]`)?.closest("li")?.remove();
}
