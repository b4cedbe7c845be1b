// Keeps one version of the site for use offline, and never serves a file of another.

/**
 * Each file's SHA-256, filled in by `cargo xtask build`. Nothing else is cached.
 * @type {Record<string, string>}
 */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const openCache = () => caches.open(`termsift ${SCOPE}`);

/**
 * Versions share the cache, so an update downloads only what changed.
 * @param {string} name
 */
const keyOf = (name) => new URL(`${name}?${FILES[name]}`, SCOPE).href;

/** @param {string} url */
const nameOf = (url) => new URL(url).pathname.slice(new URL(SCOPE).pathname.length) || "index.html";

/**
 * The page, its fonts and its first sample. The rest is kept once it has been used: a language,
 * another sample, and the large readers of PDF and office files.
 * @param {string} name
 */
const isEssential = (name) => /^((?!office)[^/]+$|(styles|fonts|sample|tiny)\/)/.test(name);

/** @param {ArrayBuffer} bytes */
async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Tries the browser's own cache first, which holds what the page has just loaded.
 * @param {string} name
 */
async function download(name) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(name === "index.html" ? SCOPE : SCOPE + name, { cache });
    const bytes = await response.arrayBuffer();
    if ((await sha256(bytes)) === FILES[name]) {
      const headers = new Headers(response.headers);
      for (const stale of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(stale);
      return new Response(bytes, { headers });
    }
  }
  throw new Error(`${name} belongs to another version of Termsift`);
}

/** @param {string} name */
async function respond(name) {
  const cache = await openCache();
  const kept = await cache.match(keyOf(name));
  if (kept) return kept;
  const response = await download(name);
  // A full disk costs only the offline copy.
  await cache.put(keyOf(name), response.clone()).catch(console.warn);
  return response;
}

async function install() {
  const used = (await (await openCache()).keys()).map((request) => nameOf(request.url));
  const names = Object.keys(FILES).filter((name) => isEssential(name) || used.includes(name));
  await Promise.all(names.map(respond));
}

async function activate() {
  await worker.clients.claim();
  const cache = await openCache();
  const current = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) {
    if (!current.has(request.url)) await cache.delete(request);
  }
}

/**
 * A page that is starting asks this version to take over, which it does if no other tab is open.
 * @param {MessagePort} page
 */
async function takeOverIfAlone(page) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = windows.filter((window) => window.url.startsWith(SCOPE)).length === 1;
  if (isAlone) await worker.skipWaiting();
  else page.postMessage("refused");
}

/**
 * A page names files that it loaded before this worker could see them, or that it may want later.
 * @param {string[]} urls
 * @param {MessagePort} page
 */
async function keep(urls, page) {
  const names = urls.filter((url) => url.startsWith(SCOPE)).map(nameOf);
  const kept = await Promise.allSettled(names.filter((name) => Object.hasOwn(FILES, name)).map(respond));
  page.postMessage(kept.every(({ status }) => status === "fulfilled"));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const [page] = event.ports;
  event.waitUntil(event.data ? keep(event.data, page) : takeOverIfAlone(page));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE) && Object.hasOwn(FILES, nameOf(url))) {
    event.respondWith(respond(nameOf(url)));
  }
});
