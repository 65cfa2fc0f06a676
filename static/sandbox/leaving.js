/** @param {DocumentVisibilityState} state */
function announceVisibility(state) {
  Object.defineProperties(document, {
    visibilityState: { value: state, configurable: true },
    hidden: { value: state === "hidden", configurable: true },
  });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  for (const name of ["visibilityState", "hidden"]) Reflect.deleteProperty(document, name);
}

/**
 * A save made as the page goes would reach nobody. So the game is told a moment earlier, just as
 * if the page were put away for Back and then shown again, since the visitor may yet stay.
 */
export function warnBeforeLeaving() {
  addEventListener("beforeunload", () => {
    announceVisibility("hidden");
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    dispatchEvent(new Event("unload"));
    announceVisibility("visible");
  });
}
