// Writing into the template's elements.

import { find, setText } from "../../kit/page.js";

/**
 * Text that is right already is left alone, or a screen reader would say it again.
 * @param {Record<string, string | number>} texts By the `data-` attribute that marks each place.
 */
export function fillTexts(texts) {
  for (const [name, text] of Object.entries(texts)) setText(find(`.sheep [data-${name}]`), text);
}

/**
 * Not by `disabled`, which would drop the keyboard's focus.
 * @param {Record<string, unknown>} actions
 */
export function enableButtons(actions) {
  for (const [action, enabled] of Object.entries(actions)) {
    find(`[data-action="${action}"]`).setAttribute("aria-disabled", `${!enabled}`);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name @param {Partial<HTMLElementTagNameMap[Name]>} [properties]
 */
export function htmlElement(name, properties) {
  return Object.assign(document.createElement(name), properties);
}
