import { onHtmx } from "./htmx.js";

/** Puts the reason for a failed request beside its form or link. @param {HTMLElement} box */
export function showRefusals(box) {
  onHtmx(box, "beforeRequest", ({ requestConfig: { elt } }) => {
    // The hidden link that fetches a comment has no notice of its own to clear.
    if (!elt.hidden) showRefusal(elt, "");
  });
  onHtmx(box, "afterRequest", ({ successful, xhr, requestConfig: { elt } }) => {
    if (successful) return;
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    showRefusal(elt, page.querySelector(".refusal")?.textContent || fallback(box, xhr.status));
    // An edit that was refused as out of date may be saved again.
    const current = page.querySelector("[name=replaces]");
    if (current) elt.querySelector("[name=replaces]")?.replaceWith(current);
  });
}

/** @param {HTMLElement} box @param {HTMLElement} control A form or a link. */
export function showUnreachable(box, control) {
  showRefusal(control, fallback(box, 0));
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
