// Changes to the page that keep its elements, so that a redraw never swallows a press.

import { find, setText } from "../../kit/page.js";

/** @import { Action } from "../editor/details.js" */

/**
 * @param {Element} element @param {string} name
 * @param {string | boolean} [value] None removes it.
 */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** @param {Element} within @param {string} [art] */
export function setIcon(within, art) {
  setAttribute(find("use", within), "href", art ? `#art-${art}` : "");
}

/**
 * Gives a list one child for each entry, copying a template only when there are too few.
 * @template T
 * @param {Element} list
 * @param {string} part
 * @param {readonly T[]} entries
 * @param {(element: HTMLElement, entry: T, index: number) => void} fill
 */
export function showList(list, part, entries, fill) {
  while (list.children.length > entries.length) list.lastElementChild?.remove();
  while (list.children.length < entries.length) {
    /** @type {HTMLTemplateElement} */
    const template = find(`.chicks [data-part="${part}"]`);
    list.append(template.content.cloneNode(true));
  }
  for (const [index, entry] of entries.entries()) {
    fill(/** @type {HTMLElement} */ (list.children[index]), entry, index);
  }
}

/** @param {HTMLElement} button @param {Partial<Action>} action */
export function showButton(button, { label = "", note = "", key = "", ...action }) {
  setIcon(button, action.icon);
  setText(find("strong", button), label);
  setText(find("small", button), note);
  setText(find("kbd", button), key.toUpperCase());
  setAttribute(button, "aria-pressed", action.pressed);
  setAttribute(button, "aria-disabled", action.refused || undefined);
  button.toggleAttribute("data-repeats", Boolean(action.repeats));
  button.classList.toggle("main", Boolean(action.main));
  button.onclick = action.run ?? null;
}

/** @param {Element} body @param {string} part @param {string[][]} rows The text of each cell. */
export function showRows(body, part, rows) {
  showList(body, part, rows, (row, texts) => {
    for (const [index, text] of texts.entries()) setText(row.children[index], text);
  });
}

/** @param {Element} list @param {import("../editor/facts.js").Facts} facts */
export function showFacts(list, facts) {
  const rows = Object.entries(facts).flatMap(([name, value]) => (value ? [[name, value]] : []));
  showRows(list, "fact", rows);
}
