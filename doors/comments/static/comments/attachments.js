// A page's script attaches something to the next comment with a `comments:attach` event.

import { moveWords } from "./drafts.js";
import { mainForm, parentOf, part } from "./elements.js";
import { onContent, onHtmx } from "./htmx.js";
import { openForm } from "./opening.js";
import { keepUnsent, unsent } from "./unsent.js";

/**
 * @typedef {object} Attachment
 * @property {string} label What its card says.
 * @property {string} text What is sent below the visitor's own words.
 * @property {string} [replyTo] The id of the comment to answer.
 */

/** A box has one at most, kept until it is sent or removed. @param {HTMLElement} box */
export function takeAttachments(box) {
  /** Cancel is beside Post, so a reopened reply has its card. @type {Attachment | null} */
  let cancelled = null;
  box.addEventListener("comments:attach", async (event) => {
    cancelled = null;
    keep(box, /** @type {CustomEvent<Attachment>} */ (event).detail);
    const main = mainForm(box);
    const before = main?.body.value;
    const form = await openAttached(box);
    // On a slow line the card waits in the main form, and the visitor may begin to write there.
    if (main && form && form !== main && main.body.value !== before) moveWords(main, form);
    form?.querySelector("textarea")?.focus({ preventScroll: true });
    form?.scrollIntoView({ block: "center" });
  });
  box.addEventListener("click", ({ target }) => {
    const form = /** @type {Element} */ (target).closest("[data-detach]")?.closest("form");
    if (!form) return;
    keep(box, null);
    part(form, "textarea").focus();
  });
  box.addEventListener("reset", ({ target }) => {
    if (!(/** @type {HTMLFormElement} */ (target).attachment?.value)) return;
    cancelled = attached(box);
    keep(box, null);
  });
  onHtmx(box, "afterRequest", ({ successful, requestConfig: { formData } }) => {
    if (successful && formData.get("attachment") === attached(box).text) keep(box, null);
  });
  // It is still a reply when it is sent from the main form, for want of a connection earlier.
  onHtmx(box, "configRequest", (/** @type {{formData: FormData}} */ { formData }) => {
    if (formData.get("attachment")) formData.set("parent", attached(box).replyTo);
  });
  onContent(box, (added) => {
    if (added instanceof HTMLFormElement && parentOf(added) === cancelled?.replyTo) {
      keep(box, cancelled);
      cancelled = null;
    }
    showCard(box);
  });
}

/** Its form, which is the main one if its comment's will not open. @param {HTMLElement} box */
export async function openAttached(box) {
  const { replyTo } = attached(box);
  const form = replyTo ? await openForm(box, replyTo, "reply") : null;
  if (form instanceof HTMLFormElement) return form;
  if (form === "gone" && mainForm(box)) keep(box, { ...attached(box), replyTo: "" });
  return mainForm(box);
}

/** @param {HTMLElement} box */
function keyOf(box) {
  return `comments:attachment:${box.dataset.url}`;
}

/** @param {HTMLElement} box */
function attached(box) {
  const kept = Object.fromEntries(new URLSearchParams(unsent(keyOf(box))));
  return { label: "", text: "", replyTo: "", ...kept };
}

/** @param {HTMLElement} box @param {Attachment | null} attachment */
function keep(box, attachment) {
  const fields = Object.entries(attachment ?? {}).filter(([, value]) => value);
  keepUnsent(keyOf(box), String(new URLSearchParams(fields)));
  showCard(box);
}

/** @param {HTMLElement} box */
function showCard(box) {
  const { label, text, replyTo } = attached(box);
  const forms = [...box.querySelectorAll("form")].filter((form) => form.attachment);
  const carrier = forms.find((form) => parentOf(form) === replyTo) ?? mainForm(box);
  for (const form of forms) {
    form.attachment.value = form === carrier ? text : "";
    part(form, ".attachment").hidden = !form.attachment.value;
    part(form, ".attachment span").textContent = label;
    form.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
