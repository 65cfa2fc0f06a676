import { HELLO } from "../sandbox/protocol.js";

/** @typedef {(message: any, from: MessagePort) => void} Listener */

/** A line to the page in the game's frame, and to each page in a frame of the game's own. */
export class GamePages {
  /** @type {Map<Window, MessagePort>} */
  #ports = new Map();
  /** @type {Listener[]} */
  #listeners = [];

  /** @param {HTMLIFrameElement} frame */
  constructor(frame) {
    this.frame = frame;
  }

  /** Starts to answer them. @param {Promise<import("../sandbox/protocol.js").Welcome>} welcome */
  welcome(welcome) {
    addEventListener("message", async ({ source, data, ports: [port] }) => {
      const page = /** @type {Window | null} */ (source);
      if (data !== HELLO || !port || !page || !this.#isInFrame(page)) return;
      if (page === this.frame.contentWindow) this.#renewFocus();
      port.postMessage(await welcome);
      this.#ports.set(page, port);
      port.onmessage = (event) => {
        for (const listener of this.#listeners) listener(Object(event.data), port);
      };
    });
  }

  /** @param {Listener} listener */
  hear(listener) {
    this.#listeners.push(listener);
  }

  /** @param {object} message @param {MessagePort} [except] */
  tell(message, except) {
    for (const port of this.#ports.values()) if (port !== except) port.postMessage(message);
  }

  /** A page that arrives in a process of its own does not know that its frame has the keys. */
  #renewFocus() {
    if (document.activeElement !== this.frame) return;
    this.frame.blur();
    this.frame.focus({ preventScroll: true });
  }

  /**
   * Every sandbox has the origin "null", so only its place tells this game from any other.
   * @param {Window | null} page @returns {boolean}
   */
  #isInFrame(page) {
    if (!page || page === page.parent) return false;
    return page === this.frame.contentWindow || this.#isInFrame(page.parent);
  }
}
