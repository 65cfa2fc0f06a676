// The page's frames, timers and date, on a clock that moves only when a test says so. Stepping it
// in the page is many times as fast as Playwright's own clock.
{
  const FRAME_MS = 20;
  const OPENED = Date.UTC(2027, 2, 14, 12);
  const repeatInRealTime = setInterval.bind(window);
  const [frames, timers] = [new Map(), new Map()];
  let [now, lastId] = [0, 0];

  window.requestAnimationFrame = (callback) => frames.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => frames.delete(id);
  window.setTimeout = (callback, ms = 0) => timers.set(++lastId, [now + ms, callback]) && lastId;
  window.clearTimeout = (id) => timers.delete(id);
  performance.now = () => now;
  const stamps = new WeakMap();
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      if (!stamps.has(this)) stamps.set(this, now);
      return stamps.get(this);
    },
  });
  // Or a press would get the time at which something first asked for it.
  addEventListener("pointerdown", (press) => press.timeStamp, true);
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length ? parts : [OPENED + now]));
    }
  };

  window.testClock = {
    framesWaiting: () => frames.size,
    /** One frame, however long. */
    skip(ms) {
      now += ms;
      for (const [id, [due, callback]] of [...timers]) {
        if (due <= now && timers.delete(id)) callback();
      }
      for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
    },
    run(ms) {
      for (let left = ms; left > 0; left -= FRAME_MS) this.skip(Math.min(left, FRAME_MS));
    },
    release() {
      repeatInRealTime(() => this.skip(FRAME_MS), FRAME_MS);
    },
  };
}
