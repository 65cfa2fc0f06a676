/**
 * @typedef {object} Exchange What htmx tells of a request.
 * @property {XMLHttpRequest} xhr
 * @property {boolean} [successful]
 * @property {{elt: HTMLElement, formData: FormData}} requestConfig
 */

/**
 * @template [Detail=Exchange]
 * @param {HTMLElement} box @param {string} name @param {(detail: Detail) => void} handle
 */
export function onHtmx(box, name, handle) {
  box.addEventListener(`htmx:${name}`, (event) => {
    handle(/** @type {CustomEvent<Detail>} */ (event).detail);
  });
}

/**
 * Calls back with the box now, and with whatever htmx adds to it later.
 * @param {HTMLElement} box @param {(content: Element) => void} handle
 */
export function onContent(box, handle) {
  handle(box);
  box.addEventListener("htmx:load", (event) => handle(/** @type {Element} */ (event.target)));
}
