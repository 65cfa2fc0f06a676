/**
 * What htmx tells of a request.
 * @typedef {object} Exchange
 * @property {XMLHttpRequest} xhr
 * @property {boolean} [successful]
 * @property {{elt: HTMLElement, formData: FormData, triggeringEvent: Event}} requestConfig
 */

const TIMEOUT_MS = 20_000;

/** The boxes whose links htmx has taken over. A bundled htmx has no global to be known by. */
const takenOver = new Set();

/**
 * Uses the page's htmx if it has one, and otherwise loads ours.
 * @param {HTMLElement[]} boxes @param {(box: HTMLElement) => void} onReady
 */
export function useHtmx(boxes, onReady) {
  for (const box of boxes) {
    // This script speaks htmx 2. Under htmx 4 the box falls back on its plain forms.
    box.setAttribute("hx-ignore", "");
    const start = () => {
      takenOver.add(box);
      // By then htmx has been through the rest of the box.
      queueMicrotask(() => onReady(box));
    };
    box.addEventListener("htmx:afterProcessNode", start, { once: true });
    overrideHostOptions(box);
    // A click that asks for a new tab is the browser's.
    box.addEventListener("click", (e) => (e.ctrlKey || e.metaKey) && e.stopPropagation(), true);
  }
  // On the window, so that it comes after htmx's own listener on the document.
  addEventListener("DOMContentLoaded", () => takenOver.size || "htmx" in window || loadHtmx(boxes));
}

/**
 * Loaded this late, htmx does not start by itself, and so touches nothing but the boxes.
 * @param {HTMLElement[]} boxes
 */
function loadHtmx(boxes) {
  const script = Object.assign(document.createElement("script"), { src: boxes[0].dataset.htmx });
  script.addEventListener("load", () => {
    for (const box of boxes) Reflect.get(window, "htmx").process(box);
  });
  document.head.append(script);
}

/** @param {HTMLElement} box */
function overrideHostOptions(box) {
  onHtmx(box, "configRequest", (detail) => Object.assign(detail, { timeout: TIMEOUT_MS }));
  onHtmx(box, "beforeSwap", (detail) => {
    const isGood = detail.xhr.status === 200;
    Object.assign(detail, { shouldSwap: isGood, isError: !isGood });
  });
  // The box explains its own failures.
  for (const name of ["responseError", "sendError", "timeout"]) onHtmx(box, name, () => {});
}

/**
 * Handles an event of htmx, and keeps it from the handlers that the page has for its own requests.
 * @template [Detail=Exchange]
 * @param {HTMLElement} box
 * @param {string} name
 * @param {(detail: Detail) => void} handle
 */
export function onHtmx(box, name, handle) {
  box.addEventListener(`htmx:${name}`, (event) => {
    event.stopPropagation();
    handle(/** @type {CustomEvent<Detail>} */ (event).detail);
  });
}

/**
 * Has htmx follow a link, and gives the answer's status, or 0 if there was none.
 * @param {HTMLElement} link @returns {Promise<number>}
 */
export function press(link) {
  return new Promise((resolve) => {
    if (!takenOver.has(link.closest(".door-comments"))) return resolve(0);
    const answered = (/** @type {Event} */ event) =>
      resolve(/** @type {CustomEvent<Exchange>} */ (event).detail.xhr.status);
    link.addEventListener("htmx:afterRequest", answered, { once: true });
    link.click();
  });
}

/**
 * Calls back with the box now, and with whatever htmx adds to it later.
 * @param {HTMLElement} box @param {(content: HTMLElement) => void} handle
 */
export function onContent(box, handle) {
  handle(box);
  box.addEventListener("htmx:load", (event) => handle(/** @type {HTMLElement} */ (event.target)));
}
