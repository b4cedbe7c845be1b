// Times the page from inside, so that the driver's delays do not count.
{
  const SCROLL_STEPS = 60;
  const LONGEST_WAIT_MS = 5000;

  /** @param {string} selector */
  const all = (selector) => [...document.querySelectorAll(selector)];
  /** @param {string} table */
  const rows = (table) => all(`${table} tr[data-key]`);
  const keys = () => rows("#terms").map((row) => row.getAttribute("data-key")).join();
  const plots = () => all(".ranked-plot .plot-area").map((plot) => plot.innerHTML);
  const isReady = () => all("main[data-ready=true]").length > 0;
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  /** @type {number[]} */
  const longTasks = [];
  new PerformanceObserver((tasks) => longTasks.push(...tasks.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });

  /** @type {Promise<number | null>} */
  let timing = Promise.resolve(null);

  /**
   * Times from the next input to the first frame that shows its outcome.
   * @param {string[]} events
   * @param {() => boolean} isShown
   */
  const time = (events, isShown) => {
    timing = new Promise((resolve) => {
      const listening = new AbortController();
      const start = (/** @type {Event} */ event) => {
        listening.abort();
        const changes = new MutationObserver(async () => {
          if (!isReady() || !isShown()) return;
          changes.disconnect();
          await painted();
          resolve(performance.now() - event.timeStamp);
        });
        changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      };
      for (const name of events) addEventListener(name, start, { capture: true, signal: listening.signal });
    });
  };

  const probe = {
    /** Null if nothing is shown yet. It waits here, since a driver that polls takes a core from the page. */
    elapsed: () => Promise.race([timing, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, null))]),
    /** The bytes sent to be parsed. */
    parsed: 0,

    awaitCorpus() {
      const [oldKeys, oldPlots] = [keys(), plots()];
      const isNew = (/** @type {string} */ plot) => plot.includes("<svg") && !oldPlots.includes(plot);
      time(["change"], () => ![oldKeys, ""].includes(keys()) && plots().filter(isNew).length >= oldPlots.length);
    },

    awaitOtherRows() {
      const oldKeys = keys();
      time(["click"], () => ![oldKeys, ""].includes(keys()));
    },

    awaitParse() {
      probe.parsed = 0;
      time(["change"], () => probe.parsed > 0);
    },

    /**
     * If plots are shown, one of them must change too.
     * @param {string} table
     */
    awaitScores(table) {
      const score = (/** @type {Element} */ row) => [...row.querySelectorAll(".number")].map((cell) => cell.textContent).join();
      const old = new Map(rows(table).map((row) => [row.getAttribute("data-key"), score(row)]));
      const isRescored = (/** @type {Element} */ row) => (old.get(row.getAttribute("data-key")) ?? score(row)) !== score(row);
      const oldPlots = plots();
      const isReplotted = () => oldPlots.length === 0 || plots().some((plot) => !oldPlots.includes(plot));
      time(["click", "keydown"], () => rows(table).some(isRescored) && isReplotted());
    },

    /** @param {string} selector */
    awaitEdit(selector) {
      const text = () => all(selector)[0]?.textContent;
      const old = text();
      time(["keydown"], () => text() !== old);
    },

    /** Goes from the top of the table to its end. */
    async scroll() {
      const [list] = all("#terms .windowed");
      list.scrollIntoView();
      for (let step = 1; step <= SCROLL_STEPS; step++) {
        list.scrollTop = (list.scrollHeight * step) / SCROLL_STEPS;
        await painted();
      }
    },

    /** Null if none has reached 50 ms, from which the browser reports them. */
    async takeLongestTask() {
      await painted();
      return longTasks.length > 0 ? Math.max(...longTasks.splice(0)) : null;
    },
  };

  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(post, worker, parts) {
      const [route, [bytes]] = parts[0];
      if (route.endsWith("ParseRun")) probe.parsed += bytes.length;
      return Reflect.apply(post, worker, parts);
    },
  });
  Object.assign(window, { probe });
}
