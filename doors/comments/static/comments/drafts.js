import { onContent, onHtmx } from "./htmx.js";
import { recall, remember } from "./storage.js";

const NAME_KEY = "comments:name";
const BROWSER_KEY = "comments:browser";

/** Keeps what is typed in each form until the server has it. @param {HTMLElement} box */
export function keepDrafts(box) {
  onContent(box, (content) => {
    for (const field of typedFields(content)) {
      const draft = recall(draftKey(field));
      // Text typed before this script arrived is newer than any draft.
      if (field.value !== field.defaultValue) saveDraft(field);
      else if (draft) setTyped(field, draft);
    }
  });
  box.addEventListener("input", (event) => saveDraft(/** @type {TypedField} */ (event.target)));
  box.addEventListener("reset", ({ target }) => {
    const body = /** @type {Element} */ (target).querySelector("textarea");
    if (body) remember(draftKey(body), "");
  });

  onHtmx(box, "configRequest", (/** @type {{formData: FormData}} */ { formData }) => {
    if (formData.has("body")) formData.set("browser", browserToken());
  });
  onHtmx(box, "afterRequest", ({ successful, requestConfig: { elt, formData } }) => {
    const body = elt.querySelector("textarea");
    // Anything typed while the post was on its way is a new draft.
    if (!successful || !body || body.value !== formData.get("body")) return;
    setTyped(body, "");
    // An edit's form has left the page by now, so its input event reached nobody.
    saveDraft(body);
  });
}

/** @typedef {HTMLTextAreaElement | HTMLInputElement} TypedField */

/** @param {Element} content @returns {NodeListOf<TypedField>} */
function typedFields(content) {
  return content.querySelectorAll("[name=body], [name=name]");
}

/** @param {TypedField} field */
function draftKey(field) {
  if (field.name === "name") return NAME_KEY;
  const form = /** @type {HTMLFormElement} */ (field.form);
  return `comments:draft:${form.getAttribute("action")}${new FormData(form).get("parent") ?? ""}`;
}

/** @param {TypedField} field */
function saveDraft(field) {
  remember(draftKey(field), field.value);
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
