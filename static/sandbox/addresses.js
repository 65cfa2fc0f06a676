// Workers are given these functions as text, so they may use nothing else of ours.

/**
 * Where the game keeps that file, or null if the address is not on the game's host. A game made for
 * a site's root asks for `/assets/x.js`, or climbs above its folder, and means a file in `root`.
 * @param {unknown} address @param {string} root @param {string} base
 */
export function ownAddress(address, root, base) {
  if (!URL.canParse(String(address), base)) return null;
  const [url, folder] = [new URL(String(address), base), new URL(root)];
  if (url.protocol !== folder.protocol || url.host !== folder.host) return null;
  const [asked, own] = [url.pathname.split("/"), folder.pathname.split("/")];
  const shared = own.findIndex((part, index) => part !== asked[index]);
  const versionAt = own.indexOf("play", 2) + 1;
  if (shared >= 0 && shared <= versionAt) {
    url.pathname = folder.pathname + asked.slice(shared).join("/");
  }
  return url.href;
}

/**
 * To a sandbox the game's own files are another origin's, which it may read without credentials.
 * @param {string} root @param {() => string} base
 */
export function mendRequests(root, base) {
  const [{ fetch }, { open }] = [self, XMLHttpRequest.prototype];
  self.fetch = async (resource, options) => {
    const isRequest = resource instanceof Request;
    const own = ownAddress(isRequest ? resource.url : resource, root, base());
    if (!own) return fetch(resource, options);
    const request = isRequest ? new Request(own, resource) : own;
    return fetch(request, { ...options, mode: "cors", credentials: "same-origin" });
  };
  /** @param {string} method @param {string | URL} address @param {any[]} rest */
  XMLHttpRequest.prototype.open = function (method, address, ...rest) {
    const own = ownAddress(address, root, base());
    Reflect.apply(open, this, [method, own ?? address, ...rest]);
    if (!own) return;
    this.withCredentials &&= false;
    Object.defineProperty(this, "withCredentials", { value: false, writable: true });
  };
}
