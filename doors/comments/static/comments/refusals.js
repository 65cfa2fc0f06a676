import { onHtmx } from "./htmx.js";

const UNREACHABLE = "The site did not answer. Check your connection and try again.";
const TOO_LARGE = "That is far too long for a comment.";

/** Puts the reason for a failed request beside its form or link. @param {HTMLElement} box */
export function showRefusals(box) {
  onHtmx(box, "beforeRequest", ({ requestConfig: { elt } }) => showRefusal(elt, ""));
  onHtmx(box, "afterRequest", ({ successful, xhr, requestConfig: { elt } }) => {
    if (!successful) showRefusal(elt, reasonIn(xhr));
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
