/**
 * Keeps a log of a router's visits and how long each lasted.
 * @param {import("./Router.js").Router} router
 */
export function recordVisits(router, { now = Date.now, keep = 200 } = {}) {
  const log = [];

  const note = (visit) => {
    const time = now();
    if (log.length > 0) log[log.length - 1].left = time;
    log.push({ path: visit.path, arrived: time, left: null });
    if (log.length > keep) log.shift();
  };
  if (router.visit) note(router.visit);

  return {
    stop: router.on("change", note),
    entries: () => log.map((entry) => ({ ...entry })),
    timeByPath() {
      const totals = new Map();
      for (const { path, arrived, left } of log) {
        totals.set(path, (totals.get(path) ?? 0) + (left ?? now()) - arrived);
      }
      return totals;
    },
  };
}
