export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** The player's own date, such as "2026-12-25". */
export function todaysSeed(now = new Date()) {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
