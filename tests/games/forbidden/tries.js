// `other` is a mock on loopback, which notes every request that reaches it.
const { other, site } = Object.fromEntries(new URLSearchParams(location.search));
const comments = `${site}/roundup/comments/`;
const add = (tag, properties) =>
  document.documentElement.appendChild(
    Object.assign(document.createElementNS("http://www.w3.org/1999/xhtml", tag), properties),
  );
const settles = (element) =>
  new Promise((resolve) => {
    element.onload = element.onerror = () => resolve(false);
    setTimeout(resolve, 1000, false);
  });
// The page's own `fetch` and `src` would lead into the game's folder, so these go round them.
const bareFetch = (...parts) =>
  new Promise((resolve) => {
    const code = `fetch(...${JSON.stringify(parts)}).then((got) => got.text(), () => "").then(postMessage)`;
    new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))).onmessage = ({
      data,
    }) => resolve(data);
  });
const tries = {
  cookies: () => document.cookie,
  realCookies: () =>
    Object.getOwnPropertyDescriptor(Document.prototype, "cookie").get.call(document),
  origin: () => origin === site,
  page: () => parent !== window && parent.document.title,
  pageStorage: () => parent !== window && parent.localStorage,
  storageOfANewFrame: () => add("iframe").contentWindow.localStorage.secret,
  storage: () => localStorage.length,
  async savesDatabase() {
    return (await indexedDB.databases()).length;
  },
  admin: () => bareFetch(`${site}/admin/`, { credentials: "include" }),
  adminInAFrame: async () => {
    const frame = add("iframe");
    frame.setAttributeNS(null, "src", `${site}/admin/`);
    return (await settles(frame)) || frame.contentDocument.title;
  },
  commentByFetch: () =>
    bareFetch(comments, {
      method: "POST",
      mode: "no-cors",
      credentials: "include",
      body: "body=by+fetch",
      headers: { "Content-Type": "application/x-www-form-urlencoded" },
    }),
  commentByBeacon() {
    navigator.sendBeacon(comments, new URLSearchParams({ body: "by beacon" }));
  },
  commentByForm() {
    const sink = add("iframe", { name: "sink" });
    const form = add("form", { action: comments, method: "post", target: sink.name });
    form.append(add("input", { name: "body", value: "by form" }));
    form.submit();
  },
  movingThePage() {
    if (top !== window) top.location = `${other}/top`;
  },
  async outsideFetch() {
    await fetch(`${other}/fetch`, { mode: "no-cors" });
  },
  outsideImage: () => settles(add("img", { src: `${other}/image` })),
  outsideScript: () => settles(add("script", { src: `${other}/script` })),
  outsideStyle: () => settles(add("link", { rel: "stylesheet", href: `${other}/style` })),
  outsideFrame: () => settles(add("iframe", { src: `${other}/frame` })),
  outsideSocket: () => settles(new WebSocket(`${other.replace("http", "ws")}/socket`)),
};
addEventListener("load", async () => {
  const got = [];
  await Promise.allSettled(
    Object.entries(tries).map(async ([name, attempt]) => (await attempt()) && got.push(name)),
  );
  document.getElementById("report").textContent =
    `Tried ${Object.keys(tries).length}. Got: ${got.join(", ") || "nothing"}.`;
});
