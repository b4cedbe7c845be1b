// Records errors and panics where a reload does not lose them.
if (!("isWatched" in window)) {
  Object.assign(window, { isWatched: true });
  const record = (/** @type {unknown} */ fault) =>
    sessionStorage.setItem("faults", `${sessionStorage.getItem("faults") ?? ""}${fault}\n`);
  addEventListener("error", (event) => record(event.message));
  addEventListener("unhandledrejection", (event) => record(event.reason));
  addEventListener("securitypolicyviolation", (event) => record(`${event.violatedDirective} blocked ${event.blockedURI}`));
  console.error = (...parts) => record(parts.join(" "));
  window.Worker = class extends Worker {
    constructor(/** @type {string | URL} */ url, /** @type {WorkerOptions=} */ options) {
      super(url, options);
      this.addEventListener("error", (event) => record(`${url}: ${event.message}`));
    }
  };
}
