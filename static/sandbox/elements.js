import { ownAddress } from "./addresses.js";

const LOADING = "img[src], audio[src], video[src], source[src], script[src], link[href]";

/** Addresses that the browser had begun to load when they were mended. */
export const mendedLate = new Set();

/**
 * Gives the address that the element should load. Without `crossorigin` the game's own picture
 * would taint a canvas, its sound would be silent in Web Audio, and its errors would have no words.
 * @param {Element} element @param {string} address @param {string} root
 */
function readyToLoad(element, address, root) {
  const own = address && ownAddress(address, root, document.baseURI);
  if (!own) return address;
  const loader = element.closest("audio, video") ?? element;
  if (!loader.hasAttribute("crossorigin")) loader.setAttribute("crossorigin", "");
  return own === new URL(address, document.baseURI).href ? address : own;
}

/** @param {Element} prototype @param {string} name @param {string} root */
function mendAttribute(prototype, name, root) {
  const { setAttribute } = prototype;
  const property = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    ...property,
    set(address) {
      property?.set?.call(this, readyToLoad(this, address, root));
    },
  });
  prototype.setAttribute = function (key, value) {
    setAttribute.call(this, key, key === name ? readyToLoad(this, value, root) : value);
  };
}

/** Those made from HTML, as by `innerHTML`. @param {Element} added @param {string} root */
function mendParsed(added, root) {
  for (const element of [added, ...added.querySelectorAll(LOADING)]) {
    if (!element.matches(LOADING)) continue;
    const name = element.localName === "link" ? "href" : "src";
    const address = element.getAttribute(name) ?? "";
    if (readyToLoad(element, address, root) === address) continue;
    mendedLate.add(new URL(address, document.baseURI).href);
    element.setAttribute(name, address);
  }
}

/** @param {string} root */
export function mendElements(root) {
  const kinds = [HTMLImageElement, HTMLMediaElement, HTMLSourceElement, HTMLScriptElement];
  for (const { prototype } of [...kinds, HTMLIFrameElement]) mendAttribute(prototype, "src", root);
  mendAttribute(HTMLLinkElement.prototype, "href", root);
  window.Audio = new Proxy(Audio, {
    construct(real, [src], kind) {
      return Object.assign(Reflect.construct(real, [], kind), src === undefined ? {} : { src });
    },
  });
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) if (node instanceof Element) mendParsed(node, root);
    }
  }).observe(document, { childList: true, subtree: true });
}

/** A `srcdoc` page never passes the server, which adds our script. @param {string} ourTag */
export function mendWrittenFrames(ourTag) {
  const frames = document.getElementsByTagName("iframe");
  new MutationObserver(() => {
    for (const frame of frames) {
      if (frame.srcdoc && !frame.srcdoc.startsWith(ourTag)) frame.srcdoc = ourTag + frame.srcdoc;
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ["srcdoc"] });
}

/** Leads `import "/assets/x.js"` into the game. @param {string} root */
export function mendImports(root) {
  const versions = root.slice(0, root.indexOf("/play/") + "/play/".length);
  const map = document.createElement("script");
  map.type = "importmap";
  map.text = JSON.stringify({ imports: { "/": root, [versions]: versions } });
  document.head.appendChild(map).remove();
}
