/**
 * One animation loop, however often it is started, that counts only time the page is visible.
 * @param {(seconds: number) => void} onFrame
 */
export function createLoop(onFrame) {
  let running = false;
  let request = 0;
  let previous = 0;

  /** @param {number} now */
  function frame(now) {
    request = requestAnimationFrame(frame);
    // A frame's stamp can be a little older than the click that started the loop.
    const seconds = Math.max(0, now - previous) / 1000;
    previous = Math.max(now, previous);
    onFrame(seconds);
  }

  function pause() {
    cancelAnimationFrame(request);
  }

  function resumeIfDue() {
    pause();
    if (!running || document.hidden) return;
    previous = performance.now();
    request = requestAnimationFrame(frame);
  }

  document.addEventListener("visibilitychange", resumeIfDue);
  addEventListener("pagehide", pause);
  addEventListener("pageshow", resumeIfDue);

  return {
    start() {
      running = true;
      resumeIfDue();
    },
    stop() {
      running = false;
      pause();
    },
  };
}
