import { find } from "../kit/page.js";
import { Entries, isChange } from "../sandbox/entries.js";
import { LIMITS } from "../sandbox/protocol.js";
import { openDatabase, readSaves, writeSaves } from "./database.js";
import { recallSession, rememberSession } from "./session.js";

/** @typedef {import("../sandbox/protocol.js").Area} Area */

function sayUnsaved() {
  find(".unsaved").hidden = false;
}

/**
 * Gives the game's saves, and from then on keeps them as the game changes them.
 * @param {string} slug @param {import("./game-pages.js").GamePages} pages
 */
export async function keepSaves(slug, pages) {
  const shelves = { local: slug, cookies: `${slug}/cookies` };
  const { database, local, cookies } = await openDatabase()
    .then(async (database) => ({
      database,
      local: await readSaves(database, shelves.local),
      cookies: await readSaves(database, shelves.cookies),
    }))
    // Said once the game saves something.
    .catch(() => ({ database: null, local: [], cookies: [] }));
  const areas = {
    local: new Entries(LIMITS.local, local),
    session: new Entries(LIMITS.session, recallSession(slug)),
    cookies: new Entries(LIMITS.cookies, cookies),
  };

  /** The game can send anything. @param {Area} area @param {unknown[]} changes */
  const apply = (area, changes) =>
    changes.filter(isChange).filter(([key, value]) => areas[area].change(key, value));

  const otherTabs = new BroadcastChannel(`door-saves/${slug}`);
  otherTabs.onmessage = ({ data: { area, changes } }) => {
    if (area) pages.tell({ area, changes: apply(area, changes) });
  };

  pages.hear((/** @type {import("../sandbox/protocol.js").Changes} */ { area, changes }, from) => {
    if (!Object.hasOwn(areas, area) || !Array.isArray(changes)) return;
    const kept = { area, changes: apply(area, changes) };
    pages.tell(kept, from);
    if (area === "session") return rememberSession(slug, areas.session);
    otherTabs.postMessage(kept);
    if (database) writeSaves(database, shelves[area], kept.changes).catch(sayUnsaved);
    else sayUnsaved();
  });
  return {
    local: areas.local.values,
    session: areas.session.values,
    cookies: areas.cookies.values,
  };
}
