// Runs on the owner's page, as /embed.js. It must stay under 2 KB, so frame.js does all it can.
(async () => {
  /** @type {(css: string) => NodeListOf<any>} */
  const all = (css) => document.querySelectorAll(css);
  /** @type {HTMLScriptElement} A module has no currentScript. */
  const tag = document.currentScript ?? all('[src$="/embed.js"]')[0];
  const { src, dataset } = tag;
  const site = new URL(src).origin;
  if (document.readyState === "loading")
    await new Promise((go) => addEventListener("DOMContentLoaded", go));

  const page = all("[rel=canonical]")[0]?.href || origin + location.pathname;
  /** @param {string} file @param {object} [more] */
  const url = (file, more) =>
    new URL(file + new URLSearchParams({ embedded_in: origin, page, ...more }), src).href;

  const counts = [...all("[data-comment-count]")];
  const body = counts.map((el) => el.dataset.commentCount).join("\0");
  // The first of a page's scripts counts for all.
  if (counts[0])
    /** @type {any} */ (self)[site] ??= fetch(url("embed.txt?"), { method: "POST", body }).then(
      async (answer) => {
        const lines = (await answer.text()).split("\n");
        if (!answer.ok) throw Error(lines[0]);
        for (const el of counts) el.textContent = lines.shift();
      },
    );
  if ("countsOnly" in dataset) return;

  const box = document.createElement("iframe");
  // The end of the transition tells of a new theme, however the page makes the change.
  box.style = "width:100%;border:0;opacity:0;transition:color 1ms!important";
  box.ontransitionend = () => tell();
  const put = () => (tag.closest("head") ? document.body.append(box) : tag.after(box));
  const linked = () => location.hash.split("#comment-")[1] ?? "";

  function load() {
    const title = document.title.slice(0, 200);
    // Put in afresh, it adds nothing to the history.
    box.remove();
    box.src = url("embed.html?", { title, ...dataset, comment: linked() });
    put();
    // A frame that the browser has refused never sends its title.
    box.onload = () =>
      setTimeout(() => {
        box.title ||
          box.before("Comments blocked: check this page's frame-src, and LOGFILE_EMBED_ORIGINS.");
      }, 2000);
  }
  linked() ? load() : put();
  addEventListener("hashchange", () => linked() && load());
  new IntersectionObserver((seen) => !box.src && seen.pop()?.isIntersecting && load(), {
    rootMargin: "99%",
  }).observe(box);

  /** A browser may let the frame keep nothing, so this page keeps it. @param {object} [news] */
  function tell(news) {
    const { color, fontFamily } = getComputedStyle(box);
    let kept, lost;
    try {
      kept = { ...JSON.parse(localStorage[site] ?? "{}"), ...news };
      if (news) localStorage[site] = JSON.stringify(kept);
    } catch {
      lost = news;
    }
    box.contentWindow?.postMessage({ color, fontFamily, kept, lost }, site);
  }
  addEventListener("message", ({ source, data }) => {
    if (source !== box.contentWindow) return;
    box.title = data.title;
    Object.assign(box.style, data.style);
    if (data.scroll) box.scrollIntoView();
    tell(data.keep);
  });
})();
