import { HELLO } from "./protocol.js";

/** @typedef {import("./protocol.js").Welcome} Welcome */

// After this, the top page is taken to be someone else's, which will never answer.
const PATIENCE_MS = 10_000;
const TURN = "sandbox:turn";

/**
 * A game reads its saves in its first line, but they come by message. Messages are heard while the
 * parser waits for a script, so it is given one empty script after another.
 * @param {() => boolean} isWaiting
 */
function holdParser(isWaiting) {
  const type = "text/javascript;charset=utf-8";
  const blob = new Blob([`dispatchEvent(new Event("${TURN}"))`], { type });
  let address = "";
  const hold = () => {
    // A new address each time, since a script from the cache runs with no wait.
    address = URL.createObjectURL(blob);
    document.write(`<script src="${address}"></${"script"}>`);
  };
  addEventListener(TURN, () => {
    URL.revokeObjectURL(address);
    document.currentScript?.remove();
    if (isWaiting()) hold();
  });
  hold();
}

/**
 * Calls `start` before any script of the game's, with a line to the page that holds the game.
 * @param {(doorPage: MessagePort, welcome: Welcome) => void} start
 */
export function callDoorPage(start) {
  const { port1, port2 } = new MessageChannel();
  if (top === window) {
    // Opened alone, so the game's own frames will call here.
    addEventListener("message", ({ data, ports }) => data === HELLO && ports[0].postMessage({}));
    return start(port1, {});
  }
  /** @type {Welcome | undefined} */
  let welcome;
  port1.onmessage = ({ data }) => {
    welcome = data;
    start(port1, data);
  };
  top?.postMessage(HELLO, "*", [port2]);
  const deadline = performance.now() + PATIENCE_MS;
  holdParser(() => {
    if (welcome || performance.now() < deadline) return !welcome;
    // A game that starts without its saves must never write over them.
    port1.close();
    start(port1, {});
    return false;
  });
}
