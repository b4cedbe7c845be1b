// Starts the page, in the newest version that is installed, and then keeps it for use offline.

/** Absent on plain HTTP, and in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

const WORKER = new URL("service-worker.js", import.meta.url).href;
const QUIET_MS = 1000;
const PATIENCE_MS = 10_000;
/** Long enough for the first screen to have had the connection to itself. */
const IDLE_MS = 5000;
const READERS = ["office_loader.js", "office.js", "office_bg.wasm"];
/** Its one section declares a function type that takes a v128. */
const MODULE_WITH_SIMD = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
const OLDEST_BROWSERS = "Chrome or Edge 111, Firefox 121 and Safari 16.4";

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Lets a waiting version take over, which reloads the page. Returns if it does not. */
async function update() {
  const waiting = (await workers?.getRegistration())?.waiting;
  if (waiting?.scriptURL !== WORKER) return;
  // Chromium puts the change off if the old version is still being asked for files, such as icons.
  await pause(QUIET_MS);
  const { port1, port2 } = new MessageChannel();
  const refusal = new Promise((resolve) => (port1.onmessage = resolve));
  // Even a late change must reload, or this page would get the other version's files.
  workers?.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage(null, [port2]);
  await Promise.race([refusal, pause(PATIENCE_MS)]);
}

async function start() {
  const { js = "", wasm } = document.getElementById("start")?.dataset ?? {};
  const page = await import(js);
  await page.default({ module_or_path: wasm });
}

/** Each feature is the last that one of the oldest browsers gained, of those that the page needs. */
function isRecentBrowser() {
  return (
    "WebAssembly" in window &&
    "MathMLElement" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("selector(:has(a))") &&
    WebAssembly.validate(MODULE_WITH_SIMD)
  );
}

/** @param {string} text */
function explain(text) {
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent = text;
  document.querySelector(".starting progress")?.replaceWith(message);
}

/**
 * @param {ServiceWorker} worker
 * @param {string[]} urls
 * @returns {Promise<boolean>} Whether it has them all.
 */
function keep(worker, urls) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(urls, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Marks the document with `data-offline` once all that has been used, and the readers, are kept. */
async function keepForOffline() {
  if (!workers) return;
  const isFirstVisit = !workers.controller;
  const registered = workers.register(WORKER, { updateViaCache: "none" }).then(() => workers.ready);
  /** @type {Promise<boolean>[]} */
  const keeping = [];
  const keepLater = (/** @type {string[]} */ urls) =>
    keeping.push(registered.then(({ active }) => (active ? keep(active, urls) : false), () => false));
  if (isFirstVisit) {
    const observer = new PerformanceObserver((loaded) => keepLater(loaded.getEntries().map(({ name }) => name)));
    observer.observe({ type: "resource", buffered: true });
  }
  await registered;
  do await pause(IDLE_MS);
  while (!document.querySelector("main[data-ready=true]"));
  keepLater(READERS.map((name) => new URL(name, import.meta.url).href));
  if ((await Promise.all(keeping)).every(Boolean)) document.documentElement.dataset.offline = "";
}

async function main() {
  await update().catch(console.warn);
  await start().catch((cause) => {
    explain(`Termsift could not start. Check the connection and reload. (${cause})`);
    console.error(cause);
  });
  await keepForOffline();
}

if (isRecentBrowser()) main().catch(console.warn);
else explain(`This browser is too old for Termsift. The oldest that work are ${OLDEST_BROWSERS}.`);

export {};
