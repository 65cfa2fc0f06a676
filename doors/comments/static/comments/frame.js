// The box inside a frame on another site's page. embed.js is its other half.

import { onContent, onHtmx } from "./htmx.js";
import { takeLook } from "./look.js";
import { notePageIsFull, recall, remember, storeElsewhere } from "./storage.js";

/** In place of the author's cookie, which a browser may not give a frame. */
const CLAIMS_HEADER = "My-Comments";
const CLAIMS_KEY = "comments:claims";
const PERMALINK = /^(\d+)\/(#comment-\d+)?$/;
const ABOVE_LINKED_PIXELS = 80;

const query = new URLSearchParams(location.search);

/** Ends once the box has the page's look, and shows this browser its own comments. */
export async function joinPage() {
  await new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || !data?.color) return;
      storeElsewhere(data.kept, (keep) => tellPage({ keep }));
      if (data.lost) notePageIsFull(data.lost);
      if (takeLook(data, query)) tellPage();
      resolve(data);
    });
    tellPage();
  });
  // The page answers with what it keeps, which another tab or box may have changed.
  for (const type of ["focusin", "pointerdown"]) addEventListener(type, () => tellPage());
  if (recall(CLAIMS_KEY)) await showOwnComments().catch(() => {});
  new ResizeObserver(() => tellPage()).observe(document.body);
  reveal();
}

/** @param {object} [news] @param {object} [style] */
function tellPage(news, style) {
  const height = `${Math.ceil(document.body.getBoundingClientRect().height)}px`;
  // The frame is see-through only while its element has the same scheme.
  const { colorScheme } = document.documentElement.style;
  const message = { ...news, title: document.title, style: { ...style, height, colorScheme } };
  // Only a listed site can be the parent of a frame that has anything to keep.
  parent.postMessage(message, "*");
}

/** The frame comes as everyone sees it, so that it can be cached. */
async function showOwnComments() {
  const answer = await fetch(location.href, { headers: { [CLAIMS_HEADER]: recall(CLAIMS_KEY) } });
  const own = new DOMParser().parseFromString(await answer.text(), "text/html");
  const box = own.querySelector("#comments");
  if (box) document.querySelector("#comments")?.replaceWith(box);
  keepClaims(answer.headers.get(CLAIMS_HEADER));
}

/** @param {string | null} claims */
function keepClaims(claims) {
  if (claims) remember(CLAIMS_KEY, claims);
}

function reveal() {
  const linked = document.getElementById(`comment-${query.get("comment")}`);
  linked?.classList.add("linked");
  linked?.focus({ preventScroll: true });
  const top = linked ? linked.getBoundingClientRect().top - ABOVE_LINKED_PIXELS : 0;
  tellPage({ scroll: Boolean(linked) }, { opacity: 1, scrollMarginTop: `${-top}px` });
}

/** @param {HTMLElement} box */
export function workInFrame(box) {
  const context = new URLSearchParams([...query].filter(([n]) => /^(embedded_in|lang)$/.test(n)));
  onHtmx(box, "configRequest", (/** @type {{path: string, headers: object}} */ request) => {
    request.path += `${request.path.includes("?") ? "&" : "?"}${context}`;
    if (recall(CLAIMS_KEY)) Object.assign(request.headers, { [CLAIMS_HEADER]: recall(CLAIMS_KEY) });
  });
  onHtmx(box, "beforeOnLoad", ({ xhr }) => keepClaims(xhr.getResponseHeader(CLAIMS_HEADER)));
  onContent(box, (content) => {
    for (const link of content.querySelectorAll("a")) leadToPage(link, `${box.dataset.url}`);
  });
}

/**
 * A permalink, if it is one, names the owner's page, and a plain click on it stays in the frame.
 * @param {HTMLAnchorElement} link @param {string} boxUrl
 */
function leadToPage(link, boxUrl) {
  const id = link.getAttribute("href")?.split(boxUrl)[1]?.match(PERMALINK)?.[1];
  if (!id || link.closest(".words")) return;
  link.href = new URL(`#comment-${id}`, `${query.get("page")}`).href;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    query.set("comment", id);
    location.replace(`?${query}`);
  });
}
