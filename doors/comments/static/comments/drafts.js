import { mainForm, parentOf, part } from "./elements.js";
import { onContent, onHtmx } from "./htmx.js";
import { openForm } from "./opening.js";
import { recall, remember } from "./storage.js";
import { keepUnsent, unsent, unsentKeys } from "./unsent.js";

/** @typedef {HTMLTextAreaElement | HTMLInputElement} TypedField */

const DRAFT_KEY = "comments:draft:";
const NAME_KEY = "comments:name";
const BROWSER_KEY = "comments:browser";
/** The key of a reply's or an edit's draft. The main form's is the box's address alone. */
const UNDER_A_COMMENT = /^(.*\/)(\d+)(\/edit\/)?$/;

/** Keeps what is typed in each form until the server has it. @param {HTMLElement} box */
export function keepDrafts(box) {
  /** Cancel is beside Post, so a reopened form has its words. @type {Map<string, string>} */
  const cancelled = new Map();
  /** @param {string} key */
  function takeDraft(key) {
    const draft = unsent(key) || cancelled.get(key);
    cancelled.delete(key);
    return draft;
  }

  onContent(box, (content) => {
    /** @type {NodeListOf<TypedField>} */
    const fields = content.querySelectorAll("[name=body], [name=name]");
    for (const field of fields) {
      // Text typed before this script arrived is newer than any draft.
      const typed = field.value !== field.defaultValue && field.value;
      const text = typed || (field.name === "name" ? recall(NAME_KEY) : takeDraft(draftKey(field)));
      if (text) setTyped(field, text);
    }
  });
  box.addEventListener("input", ({ target }) => {
    const field = /** @type {TypedField} */ (target);
    if (field.name === "name") remember(NAME_KEY, field.value);
    else keepUnsent(draftKey(field), field.value);
  });
  box.addEventListener("reset", ({ target }) => {
    const { body } = /** @type {HTMLFormElement} */ (target);
    if (!body) return;
    cancelled.set(draftKey(body), unsent(draftKey(body)));
    keepUnsent(draftKey(body), "");
  });

  onHtmx(box, "configRequest", (/** @type {{formData: FormData}} */ { formData }) => {
    if (formData.has("body")) formData.set("browser", browserToken());
  });
  onHtmx(box, "afterRequest", ({ successful, requestConfig: { elt, formData } }) => {
    const body = elt.querySelector("textarea");
    // Anything typed while the post was on its way is a new draft.
    if (!successful || !body || body.value !== formData.get("body")) return;
    // An edit's form has left the page by now, so its input event reaches nobody.
    keepUnsent(draftKey(body), "");
    setTyped(body, "");
  });
}

/** Opens the replies and edits that were left half written. @param {HTMLElement} box */
export async function reopenDrafts(box) {
  for (const key of unsentKeys()) {
    const [, start, id, isEdit] = key.match(UNDER_A_COMMENT) ?? [];
    if (start !== DRAFT_KEY + box.dataset.url) continue;
    const outcome = await openForm(box, id, isEdit ? "edit" : "reply");
    const form = mainForm(box);
    if (outcome !== "gone" || !form) continue;
    setTyped(form.body, [form.body.value, unsent(key)].filter(Boolean).join("\n\n"));
    keepUnsent(key, "");
    part(form, ".refusal").textContent = `${box.dataset.draftMoved}`;
  }
}

/** @param {TypedField} field */
function draftKey(field) {
  const form = /** @type {HTMLFormElement} */ (field.form);
  return DRAFT_KEY + form.getAttribute("action")?.split("?")[0] + parentOf(form);
}

/** @param {TypedField} field @param {string} text */
function setTyped(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lets the server know a post sent twice, even from a new address. */
function browserToken() {
  const token = recall(BROWSER_KEY) || crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember(BROWSER_KEY, token);
  return token;
}
