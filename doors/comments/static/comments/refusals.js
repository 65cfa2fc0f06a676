import { onHtmx } from "./htmx.js";

/** Puts the reason for a failed request beside its form or link. @param {HTMLElement} box */
export function showRefusals(box) {
  onHtmx(box, "beforeRequest", ({ requestConfig: { elt } }) => {
    // The hidden link that fetches a comment has no notice of its own to clear.
    if (!elt.hidden) showRefusal(elt, "");
  });
  onHtmx(box, "afterRequest", ({ successful, xhr, requestConfig: { elt } }) => {
    if (!successful) showRefusal(elt, reasonIn(xhr) || fallback(box, xhr.status));
  });
}

/** @param {HTMLElement} box @param {HTMLElement} control A form or a link. */
export function showUnreachable(box, control) {
  showRefusal(control, fallback(box, 0));
}

/** @param {XMLHttpRequest} xhr */
function reasonIn(xhr) {
  const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
  return page.querySelector(".refusal")?.textContent;
}

/** For when a proxy answered, or nothing did. @param {HTMLElement} box @param {number} status */
function fallback({ dataset: { unreachable, tooLarge, trouble } }, status) {
  return String({ 0: unreachable, 413: tooLarge }[status] ?? trouble).replace("{n}", `${status}`);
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
