// In the owner's preview only: tells the door page what went wrong, as it happens.

import { ownAddress } from "./addresses.js";
import { mendedLate } from "./elements.js";

/** @typedef {(kind: string, detail: string) => unknown} Report */

/** @param {string} root @param {boolean} hasOwnOrigin @param {Report} report */
export function reportFaults(root, hasOwnOrigin, report) {
  const { fetch } = window;
  const checked = new Set();
  /** @param {string} text */
  const shorten = (text) => text.replaceAll(root, "");

  /** No browser says why every kind of load failed, so this asks again. @param {string} address */
  async function checkFile(address) {
    const own = ownAddress(address, root, root)?.split(/[?#]/)[0];
    if (!own || checked.has(own)) return;
    checked.add(own);
    const answer = await fetch(own, { method: "HEAD" }).catch(() => null);
    if (answer?.status === 404) report("missing", shorten(unescaped(own)));
    else if (!hasOwnOrigin && !address.startsWith(own) && !mendedLate.has(address)) {
      report("own-origin", new URL(address).pathname);
    }
  }

  /** @param {any} error @param {string} words */
  function reportThrown(error, words) {
    const isOfOrigin = !hasOwnOrigin && error?.name === "SecurityError";
    report(isOfOrigin ? "own-origin" : "error", shorten(words));
  }

  new PerformanceObserver((loads) => {
    for (const load of /** @type {PerformanceResourceTiming[]} */ (loads.getEntries())) {
      if (load.responseStatus !== 200) checkFile(load.name);
    }
  }).observe({ type: "resource", buffered: true });

  addEventListener("securitypolicyviolation", ({ blockedURI }) => {
    if (!/^(http|ws)s?:/.test(blockedURI)) return;
    if (ownAddress(blockedURI, root, root)) checkFile(blockedURI);
    else report("blocked", new URL(blockedURI).origin);
  });
  addEventListener("error", ({ error, message, filename, lineno }) => {
    reportThrown(error, filename ? `${message} (${filename}:${lineno})` : message);
  });
  addEventListener("unhandledrejection", ({ reason }) => reportThrown(reason, String(reason)));
  if (window.crossOriginIsolated) return;
  Object.defineProperty(window, "crossOriginIsolated", {
    get() {
      report("threads", "");
      return false;
    },
  });
}

/** @param {string} address */
function unescaped(address) {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}
