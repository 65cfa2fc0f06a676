const SLICE_MS = 8;
/** For drawing the move that began the work. Compiling the first slices takes every core. */
const HEAD_START_MS = 50;

/**
 * Runs a generator a slice at a time, with the page taking its turn between.
 * @param {Generator<void, void>} work @param {() => void} finish
 * @returns {() => void} Abandons the work.
 */
export function runInBackground(work, finish) {
  // Unlike a timer, a message is not held back for 4 ms, or for a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  function abandon() {
    port1.onmessage = null;
    port1.close();
  }
  port1.onmessage = () => {
    const end = performance.now() + SLICE_MS;
    while (!work.next().done) if (performance.now() >= end) return port2.postMessage(null);
    abandon();
    finish();
  };
  setTimeout(() => port2.postMessage(null), HEAD_START_MS);
  return abandon;
}
