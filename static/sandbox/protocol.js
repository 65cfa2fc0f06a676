// What a game's page and the door page say to each other. Each page of the game sends HELLO with a
// port. The door page answers there with a Welcome, and then both send Changes as they happen.

/** @typedef {"local" | "session" | "cookies"} Area */
/** @typedef {{ area: Area, changes: import("./entries.js").Change[] }} Changes */
/** @typedef {{ saves?: Record<Area, Map<string, string>>, isPreview?: boolean }} Welcome */

export const HELLO = "sandbox:hello";

/** In characters of keys and values, as browsers count. */
export const LIMITS = { local: 5 * 2 ** 20, session: 5 * 2 ** 20, cookies: 180 * 4096 };
