import { mayLeave, settle } from "./guards.js";
import { MemoryHistory } from "./history.js";
import { applySchema, parseQuery, stringifyQuery } from "./query.js";
import { ScrollKeeper } from "./scroll.js";
import { RouteTable } from "./table.js";

export function createRouter({ routes, history = new MemoryHistory(), viewport }) {
  const table = new RouteTable(routes);
  const scroll = viewport && new ScrollKeeper(viewport);
  const listeners = new Set();
  let current = null;

  function href(target) {
    if (typeof target === "string") return target;
    const record = table.named(target.name);
    const hash = target.hash ? `#${target.hash}` : "";
    return record.build(target.params) + stringifyQuery(target.query ?? {}, record.route.query) + hash;
  }

  function resolve(target) {
    const url = href(target);
    const [, pathname, search = "", hash = ""] = /^([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/.exec(url);
    const { record, params = {} } = table.find(pathname) ?? {};
    const query = applySchema(parseQuery(search), record?.route.query);
    return { url, pathname, hash, params, query, name: record?.route.name, chain: record?.chain ?? [] };
  }

  function transition(target, commit, traversed = false) {
    const from = current;
    const wanted = resolve(target);
    const to = mayLeave(from, wanted) && settle(wanted, resolve);
    if (!to) return false;
    scroll?.save(history.current);
    commit(to.url);
    current = to;
    listeners.forEach((listener) => listener(to, from));
    scroll?.restore(history.current, to, from, traversed);
    return true;
  }

  function go(delta) {
    const entry = history.peek(delta);
    if (!entry) return false;
    const commit = (url) => {
      history.go(delta);
      history.replace(url);
    };
    return transition(entry.url, commit, true);
  }

  const push = (target) => transition(target, (url) => history.push(url));
  const replace = (target) => transition(target, (url) => history.replace(url));

  return {
    href,
    resolve,
    push,
    replace,
    go,
    start: () => replace(history.current.url),
    canGo: (delta) => Boolean(history.peek(delta)),
    withQuery: (patch) => ({ name: current.name, params: current.params, query: { ...current.query, ...patch } }),
    isActive: (name) => current.chain.some((route) => route.name === name),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    get current() {
      return current;
    },
  };
}
