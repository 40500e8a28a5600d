import path from "node:path";
import url from "node:url";

const { createSite } = await import(url.pathToFileURL(path.resolve("site/app.js")));

/** A fresh site, with a clock that the test can move. */
export function visit(startingAt = "2025-04-01T10:00Z") {
  let clock = new Date(startingAt);
  const handle = createSite({ now: () => clock });
  const send = (request) => JSON.parse(handle(request).body);
  return {
    travelTo: (moment) => (clock = new Date(moment)),
    get: (page, query) => send({ url: `${page}?${new URLSearchParams({ ...query, format: "json" })}` }),
    post: (page, form) => send({ method: "POST", url: `${page}?format=json`, form }),
  };
}

export const dates = (from, to, room = "double") => ({ from: `2025-${from}`, to: `2025-${to}`, room });
