const LONGEST_COOKIE = 4096;

/** When it ends, in milliseconds, or null for never. @param {string} cookie */
function endOf(cookie) {
  const seconds = /;\s*max-age\s*=\s*(-?\d+)/i.exec(cookie)?.[1];
  if (seconds) return Date.now() + Number(seconds) * 1000;
  const end = Date.parse(/;\s*expires\s*=([^;]*)/i.exec(cookie)?.[1] ?? "");
  return Number.isNaN(end) ? null : end;
}

/**
 * `document.cookie`, for the whole game whatever a cookie's path. Each is stored as [value, end].
 * @param {import("./entries.js").Entries} entries @param {Storage} jar
 */
export function provideCookies({ values }, jar) {
  /** @param {number | null} end */
  const isLive = (end) => end === null || end > Date.now();
  Object.defineProperty(document, "cookie", {
    configurable: true,
    get: () =>
      [...values]
        .map(([name, stored]) => [name, ...JSON.parse(stored)])
        .filter(([, , end]) => isLive(end))
        .map(([name, value]) => (name ? `${name}=${value}` : value))
        .join("; "),
    set(cookie) {
      const [pair] = String(cookie).split(";");
      const split = pair.indexOf("=");
      const name = pair.slice(0, Math.max(split, 0)).trim();
      const [value, end] = [pair.slice(split + 1).trim(), endOf(cookie)];
      if (name.length + value.length > LONGEST_COOKIE) return;
      if (isLive(end) && (name || value)) jar.setItem(name, JSON.stringify([value, end]));
      else jar.removeItem(name);
    },
  });
}
