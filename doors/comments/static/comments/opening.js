// Opens a comment's form for the visitor, by pressing the links that they would press.

import { mainForm, part } from "./elements.js";
import { press } from "./htmx.js";

/** @typedef {HTMLFormElement | "gone" | "later"} Opened */

/** One at a time, so that a second call finds the form of the first. @type {Promise<Opened>} */
let queue = Promise.resolve("later");

/**
 * Gives the form, or "gone" if the comment no longer has one, or "later" if the site cannot say.
 * @param {HTMLElement} box @param {string} id @param {"reply" | "edit"} action
 */
export function openForm(box, id, action) {
  queue = queue.then(() => open(box, id, action));
  return queue;
}

/** @param {HTMLElement} box @param {string} id @param {string} action @returns {Promise<Opened>} */
async function open(box, id, action) {
  const comment = `#comment-${CSS.escape(id)}`;
  /** @type {HTMLFormElement | null} */
  const form = box.querySelector(`${comment} form`);
  if (action === "reply" && form?.parent) return form;
  if (!box.querySelector(comment)) {
    const status = await fetchConversation(box, id);
    if (status !== 200) return outcomeOf(status);
  }
  /** @type {HTMLElement | null} */
  const link = box.querySelector(`${comment} footer [href*="/${action}/"]`);
  if (!link) return "gone";
  const status = await press(link);
  return status === 200 ? (box.querySelector(`${comment} form`) ?? "later") : outcomeOf(status);
}

/** Puts it at the top of the list. @param {HTMLElement} box @param {string} id */
async function fetchConversation(box, id) {
  const form = mainForm(box);
  if (!form) return 0;
  const fetcher = part(form, "[data-fetcher]");
  const aim = (/** @type {Event} */ event) => {
    /** @type {CustomEvent} */ (event).detail.path += `${encodeURIComponent(id)}/`;
  };
  fetcher.addEventListener("htmx:configRequest", aim, { once: true });
  return press(fetcher);
}

/** @param {number} status */
function outcomeOf(status) {
  return status === 403 || status === 404 ? "gone" : "later";
}
