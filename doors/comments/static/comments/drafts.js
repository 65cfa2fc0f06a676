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
/** An edit's draft ends with the mark of the text that it replaces, lest it replace a newer one. */
const BEFORE_MARK = "\0replaces:";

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
      if (text) fillIn(field, text);
    }
  });
  box.addEventListener("input", ({ target }) => {
    const field = /** @type {TypedField} */ (target);
    if (field.name === "name") remember(NAME_KEY, field.value);
    else keepUnsent(draftKey(field), draftOf(field));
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
    if (!successful || !body) return;
    if (body.value === formData.get("body")) fillIn(body, "");
    // Anything typed while the post was on its way, and not cancelled, is a new draft.
    const typedSince = unsent(draftKey(body)) && body.value;
    keepUnsent(draftKey(body), typedSince);
    // An edit's form has left the page by now.
    if (typedSince && !body.isConnected) reopenDraft(box, draftKey(body));
  });
}

/** Opens the replies and edits that were left half written. @param {HTMLElement} box */
export async function reopenDrafts(box) {
  for (const key of unsentKeys()) await reopenDraft(box, key);
}

/** @param {HTMLElement} box @param {string} key */
async function reopenDraft(box, key) {
  const [, start, id, isEdit] = key.match(UNDER_A_COMMENT) ?? [];
  if (start !== DRAFT_KEY + box.dataset.url) return;
  const outcome = await openForm(box, id, isEdit ? "edit" : "reply");
  const form = mainForm(box);
  if (outcome !== "gone" || !form) return;
  addDraft(form, unsent(key));
  keepUnsent(key, "");
  part(form, ".refusal").textContent = `${box.dataset.draftMoved}`;
}

/** @param {HTMLFormElement} from @param {HTMLFormElement} to */
export function moveWords(from, to) {
  addDraft(to, from.body.value);
  fillIn(from.body, "");
}

/** @param {HTMLFormElement} form @param {string} draft */
function addDraft({ body }, draft) {
  fillIn(body, [body.value, draft].filter(Boolean).join("\n\n"));
}

/** @param {TypedField} field */
function draftKey(field) {
  const form = /** @type {HTMLFormElement} */ (field.form);
  return DRAFT_KEY + form.getAttribute("action")?.split("?")[0] + parentOf(form);
}

/** @param {TypedField} field */
function draftOf({ value, form }) {
  return value && form?.replaces ? value + BEFORE_MARK + form.replaces.value : value;
}

/** @param {TypedField} field @param {string} draft */
function fillIn(field, draft) {
  const [text, mark] = draft.split(BEFORE_MARK);
  if (mark && field.form?.replaces) field.form.replaces.value = mark;
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lets the server know a post sent twice, even from a new address. */
function browserToken() {
  const token = recall(BROWSER_KEY) || crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember(BROWSER_KEY, token);
  return token;
}
