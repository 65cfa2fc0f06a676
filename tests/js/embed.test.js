// The script on an owner's page, with that page a stand-in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const SCRIPT = new URL("../../doors/comments/static/comments/embed.js", import.meta.url);
const BLOG = "https://blog.example";

/** What the frame asks the site for, on a page that was opened by a permalink. */
async function frameQuery({ dataset = {}, canonical } = {}) {
  const frame = { remove() {} };
  await runInNewContext(readFileSync(SCRIPT, "utf8"), {
    URL,
    URLSearchParams,
    origin: BLOG,
    location: new URL(`${BLOG}/post/?from=mail#comment-7`),
    addEventListener() {},
    IntersectionObserver: class {
      observe() {}
    },
    document: {
      title: "A post",
      currentScript: { src: "https://doors.example/embed.js", dataset, closest() {}, after() {} },
      querySelectorAll: (css) => (css.includes("canonical") ? [{ href: canonical }] : []),
      createElement: () => frame,
    },
  });
  return Object.fromEntries(new URL(frame.src).searchParams);
}

const USUAL = { embedded_in: BLOG, page: `${BLOG}/post/`, title: "A post", comment: "7" };

test("the frame is told of the page, by its canonical address if it has one", async () => {
  const canonical = `${BLOG}/first/`;
  assert.deepEqual(await frameQuery(), USUAL);
  assert.deepEqual(await frameQuery({ canonical }), { ...USUAL, page: canonical });
});

test("the script's attributes reach the frame, and go before what the page says", async () => {
  const dataset = { thread: "first", accent: "#fc0", title: "Q&A" };
  assert.deepEqual(await frameQuery({ dataset }), { ...USUAL, ...dataset });
});
