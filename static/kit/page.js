/**
 * An element that the template must have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (element);
}

/** The door's spec.json, as the page carries it. */
export function readSpec() {
  return JSON.parse(find("#spec").textContent ?? "");
}

/** @type {WeakMap<Element, string>} */
const writtenTexts = new WeakMap();

/**
 * Writes only what differs from the last call, which spares a layout and leaves a browser's
 * translation of the page standing. Set that element's text in no other way.
 * @param {Element} element @param {string | number} value
 */
export function setText(element, value) {
  const text = String(value);
  if ((writtenTexts.get(element) ?? element.textContent) !== text) element.textContent = text;
  writtenTexts.set(element, text);
}
