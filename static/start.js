// Starts the page, in the newest version that is installed, and then keeps it for use offline.

/** Absent on plain HTTP, and in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** How long an update may hold up the start, in milliseconds. */
const PATIENCE = 3000;

/** Whether a version that was waiting has taken over. */
async function update() {
  const waiting = (await workers?.getRegistration())?.waiting;
  if (!waiting) return false;
  /** @type {Promise<boolean>} */
  const hasTakenOver = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: agrees }) => agrees || resolve(false);
    // Even a late change must reload, or this page would get the other version's files.
    workers?.addEventListener("controllerchange", () => {
      resolve(true);
      location.reload();
    });
    waiting.postMessage(null, [port2]);
    setTimeout(resolve, PATIENCE, false);
  });
  return hasTakenOver;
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

if (!(await update().catch(() => false))) {
  await start().catch(explain);
  workers?.register("service-worker.js", { updateViaCache: "none" }).catch(console.warn);
}

export {};
