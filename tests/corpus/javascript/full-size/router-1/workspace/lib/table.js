import { compile } from "./pattern.js";

function flatten(routes, prefix, parents) {
  return routes.flatMap((route) => {
    const path = `${prefix}/${route.path}`;
    const chain = [...parents, route];
    const own = { route, chain, ...compile(path) };
    return [...flatten(route.children ?? [], path, chain), own];
  });
}

/** The routes as one list, most specific first, whatever order they were declared in. */
export class RouteTable {
  constructor(routes) {
    this.records = flatten(routes, "", []).sort((a, b) => b.score - a.score);
  }

  find(pathname) {
    for (const record of this.records) {
      const params = record.match(pathname);
      if (params) return { record, params };
    }
    return null;
  }

  named(name) {
    const record = this.records.find((candidate) => candidate.route.name === name);
    if (!record) throw new TypeError(`No route is named "${name}"`);
    return record;
  }
}
