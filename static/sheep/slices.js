const SLICE_MS = 8;

/**
 * Runs a generator a slice at a time, with the page taking its turn between.
 * @template T
 * @param {Generator<void, T>} work
 * @param {(result: T) => void} finish
 * @returns {() => void} Abandons the work.
 */
export function runInSlices(work, finish) {
  // Unlike a timer, a message is not held back for 4 ms, or for a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  function abandon() {
    port1.onmessage = null;
    port1.close();
  }
  port1.onmessage = () => {
    const end = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < end) step = work.next();
    if (!step.done) return port2.postMessage(null);
    abandon();
    finish(step.value);
  };
  port2.postMessage(null);
  return abandon;
}
