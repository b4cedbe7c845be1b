// Starts the page, in the newest version that is installed, and then keeps it for use offline.

/** Absent on plain HTTP, and in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

const WORKER = new URL("service-worker.js", import.meta.url).href;
const QUIET_MS = 1000;
const PATIENCE_MS = 10_000;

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

/** @param {unknown} cause */
function explain(cause) {
  const message = document.createElement("p");
  message.role = "alert";
  message.textContent = `Termsift could not start. Check the connection and reload, or try a newer browser. (${cause})`;
  document.querySelector(".starting progress")?.replaceWith(message);
  console.error(cause);
}

await update().catch(console.warn);
await start().catch(explain);
workers?.register(WORKER, { updateViaCache: "none" }).catch(console.warn);

export {};
