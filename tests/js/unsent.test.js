// Drafts in several tabs of one browser. Each page view is a fresh copy of the module.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";

const KEY = "comments:draft:/roundup/comments/";
let pageViews = 0;

function use(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

async function openPage(session = {}) {
  const module = await import(`../../doors/comments/static/comments/unsent.js?${pageViews++}`);
  const events = new EventTarget();
  use("addEventListener", events.addEventListener.bind(events));
  use("sessionStorage", session);
  module.keepUnsentOnLeaving();
  return {
    session,
    opensWith: module.unsent(KEY),
    type(text) {
      use("sessionStorage", session);
      module.keepUnsent(KEY, text);
    },
    /** Says whether the browser would ask first. */
    leave: () => !events.dispatchEvent(new Event("beforeunload", { cancelable: true })),
  };
}

test("in any order of typing, posting and reloading, each tab keeps its own draft", async () => {
  const step = fc.tuple(fc.nat(2), fc.constantFrom("type", "post", "reload"));
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    use("localStorage", {});
    const [tabs, drafts, posted] = [[], [], []];
    for (const [index, [tab, deed]] of steps.entries()) {
      tabs[tab] ??= await openPage();
      if (deed === "reload") {
        assert.equal(tabs[tab].leave(), false);
        tabs[tab] = await openPage(tabs[tab].session);
        if (drafts[tab]) assert.equal(tabs[tab].opensWith, drafts[tab]);
        continue;
      }
      if (deed === "post") posted.push(drafts[tab]);
      drafts[tab] = deed === "type" ? `draft ${index}` : "";
      tabs[tab].type(drafts[tab]);
    }
    for (const tab of tabs.filter(Boolean)) tab.leave();
    // With every tab closed, each later visit offers one of the drafts, until all are sent.
    const offered = [];
    for (let page = await openPage(); page.opensWith; page = await openPage()) {
      offered.push(page.opensWith);
      page.type("");
    }
    for (const draft of drafts.filter(Boolean)) assert.ok(offered.includes(draft), draft);
    for (const draft of posted) assert.ok(!offered.includes(draft), draft);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a released draft opens, and leaves nothing behind when it is posted", async () => {
  use("localStorage", { [KEY]: "Half a thought" });
  const page = await openPage();
  assert.equal(page.opensWith, "Half a thought");
  page.type("");
  assert.deepEqual(localStorage, {});
});

for (const [state, storage] of Object.entries({ full: Object.freeze({}), blocked: undefined })) {
  test(`with storage ${state}, leaving asks first only while there is a draft`, async () => {
    use("localStorage", storage);
    const page = await openPage();
    assert.equal(page.leave(), false);
    page.type("Half a thought");
    assert.equal(page.leave(), true);
    page.type("");
    assert.equal(page.leave(), false);
  });
}
