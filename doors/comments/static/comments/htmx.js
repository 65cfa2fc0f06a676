/**
 * What htmx tells of a request.
 * @typedef {object} Exchange
 * @property {XMLHttpRequest} xhr
 * @property {boolean} [successful]
 * @property {{elt: HTMLElement, formData: FormData, triggeringEvent: Event}} requestConfig
 */

const TIMEOUT_MS = 20_000;
const OUR_OPTIONS = {
  includeIndicatorStyles: false,
  allowEval: false,
  allowScriptTags: false,
  historyEnabled: false,
};

/** The boxes whose links htmx has taken over. A bundled htmx has no global to be known by. */
const takenOver = new Set();
/** The clicks that `press` made. */
const scripted = new WeakSet();
/** On the window, so that it comes after the listener of the page's own htmx on the document. */
const parsed = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  addEventListener("DOMContentLoaded", resolve);
});
/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Uses the page's htmx if it has one. Ours is loaded only when a visitor first touches the box,
 * since it weighs more than all the rest, and most visitors only play or read.
 * @param {HTMLElement} box @param {(control: HTMLElement) => void} onUnreachable
 */
export function useHtmx(box, onUnreachable) {
  // This script speaks htmx 2. Under htmx 4 the box falls back on its plain forms.
  box.setAttribute("hx-ignore", "");
  box.addEventListener("htmx:afterProcessNode", () => takenOver.add(box), { once: true });
  overrideHostOptions(box);
  // A click that asks for a new tab is the browser's.
  box.addEventListener("click", (e) => (e.ctrlKey || e.metaKey) && e.stopPropagation(), true);
  for (const type of ["pointerover", "focusin"]) {
    box.addEventListener(type, () => bringHtmx(box), { once: true });
  }

  let isRepeating = false;
  /** @param {Event} event */
  async function waitForHtmx(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const control = event.type === "submit" ? target : target.closest("a[hx-get]");
    if (!(control instanceof HTMLElement) || hasHtmx(box) || isRepeating) return;
    event.preventDefault();
    await bringHtmx(box);
    // A plain form would leave the page and its game, perhaps for the browser's error page.
    if (!hasHtmx(box)) return onUnreachable(control);
    isRepeating = true;
    if (control instanceof HTMLFormElement) control.requestSubmit();
    else control.click();
    isRepeating = false;
  }
  for (const type of ["click", "submit"]) box.addEventListener(type, waitForHtmx);
}

/** @param {HTMLElement} box */
function hasHtmx(box) {
  return takenOver.has(box) || "htmx" in window;
}

/** Ends when htmx is there, has failed to come, or is overdue. @param {HTMLElement} box */
async function bringHtmx(box) {
  await parsed;
  if (hasHtmx(box)) return;
  loading ??= loadHtmx(`${box.dataset.htmx}`);
  await Promise.race([loading, new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS))]);
}

/** @param {string} src */
function loadHtmx(src) {
  const options = { name: "htmx-config", content: JSON.stringify(OUR_OPTIONS) };
  const script = Object.assign(document.createElement("script"), { src });
  document.head.append(Object.assign(document.createElement("meta"), options), script);
  return new Promise((resolve) => {
    script.addEventListener("error", () => {
      loading = undefined;
      resolve(null);
    });
    script.addEventListener("load", () => {
      // It starts by itself only on a page that has finished loading.
      const { htmx } = /** @type {any} */ (window);
      Object.assign(htmx.config, OUR_OPTIONS);
      for (const box of document.querySelectorAll(".door-comments[data-htmx]")) htmx.process(box);
      resolve(null);
    });
  });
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
export async function press(link) {
  const box = /** @type {HTMLElement} */ (link.closest(".door-comments"));
  await bringHtmx(box);
  if (!takenOver.has(box)) return 0;
  return new Promise((resolve) => {
    const answered = (/** @type {Event} */ event) =>
      resolve(/** @type {CustomEvent<Exchange>} */ (event).detail.xhr.status);
    link.addEventListener("htmx:afterRequest", answered, { once: true });
    const click = new MouseEvent("click", { bubbles: true, cancelable: true });
    scripted.add(click);
    link.dispatchEvent(click);
  });
}

/** Not by `press`. @param {Event} event */
export function isByVisitor(event) {
  return !scripted.has(event);
}

/**
 * Calls back with the box now, and with whatever htmx adds to it later.
 * @param {HTMLElement} box @param {(content: HTMLElement) => void} handle
 */
export function onContent(box, handle) {
  handle(box);
  box.addEventListener("htmx:load", (event) => handle(/** @type {HTMLElement} */ (event.target)));
}
