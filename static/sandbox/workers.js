import { mendRequests, ownAddress } from "./addresses.js";

/**
 * Runs in a worker, and makes it seem to have been started from `address`.
 * @param {string} root @param {string} address @param {boolean} isModule
 * @param {(address: string) => Promise<unknown>} importModule
 */
function runWorker(root, address, isModule, importModule) {
  const worker = /** @type {any} */ (self);
  const { importScripts } = worker;
  Object.defineProperty(worker, "location", { value: new URL(address) });
  mendRequests(root, () => address);
  mendWorkers(root, () => address, false);
  worker.importScripts = (/** @type {string[]} */ ...scripts) => {
    if (isModule) throw new TypeError("Module scripts don't support importScripts().");
    importScripts(...scripts.map((each) => ownAddress(each, root, address) ?? each));
  };
  if (!isModule) return importScripts(address);

  /** @type {MessageEvent[]} */
  const early = [];
  /** @param {MessageEvent} event */
  const hold = (event) => {
    event.stopImmediatePropagation();
    early.push(event);
  };
  addEventListener("message", hold);
  importModule(address).then(() => {
    removeEventListener("message", hold);
    for (const { data, ports } of early) {
      dispatchEvent(new MessageEvent("message", { data, ports: [...ports] }));
    }
  }, reportError);
}

/**
 * With no origin, a worker can start only from a classic blob, so one of ours loads the game's.
 * @param {string} root @param {() => string} base @param {boolean} hasOwnOrigin
 */
export function mendWorkers(root, base, hasOwnOrigin) {
  if (!self.Worker) return;
  self.Worker = class Worker extends self.Worker {
    /** @param {string | URL} address @param {WorkerOptions} [options] */
    constructor(address, options) {
      const own = ownAddress(address, root, base());
      const isModule = options?.type === "module";
      if (hasOwnOrigin || !(own || isModule)) {
        super(own ?? address, options);
        return;
      }
      const ours = [ownAddress, mendRequests, mendWorkers, runWorker].join("\n");
      const values = JSON.stringify([root, own ?? String(address), isModule]);
      const start = `runWorker(...${values}, (address) => import(address))`;
      const blob = new Blob([`(() => {${ours}\n${start}})()`], { type: "text/javascript" });
      super(URL.createObjectURL(blob), { ...options, type: "classic" });
    }
  };
}

/** With no origin, WebKit refuses a worklet from a blob, but not as data. @param {string} root */
export function mendWorklets(root) {
  if (!window.Worklet) return;
  const { addModule } = Worklet.prototype;
  Worklet.prototype.addModule = async function (address, options) {
    let source = ownAddress(address, root, document.baseURI) ?? String(address);
    if (source.startsWith("blob:null")) {
      const code = await (await fetch(source)).text();
      source = `data:text/javascript,${encodeURIComponent(code)}`;
    }
    return addModule.call(this, source, options);
  };
}
