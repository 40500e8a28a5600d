const MAX_HOPS = 10;

export class NavigationError extends Error {
  name = "NavigationError";
}

/** Ask the routes being left, innermost first. Any of them can refuse. */
export function mayLeave(from, to) {
  const leaving = (from?.chain ?? []).filter((route) => !to.chain.includes(route)).reverse();
  return leaving.every((route) => route.beforeLeave?.(to, from) !== false);
}

function verdictFor(to) {
  for (const route of to.chain) {
    const verdict = route.beforeEnter?.(to);
    if (verdict !== undefined && verdict !== true) return verdict;
  }
  const { redirect } = to.chain.at(-1) ?? {};
  return typeof redirect === "function" ? redirect(to) : (redirect ?? true);
}

/** Follow redirects and entry guards. Gives the route that is reached, or null if one refuses. */
export function settle(start, resolve) {
  let to = start;
  for (let hop = 0; hop < MAX_HOPS; hop++) {
    const verdict = verdictFor(to);
    if (verdict === true) return to;
    if (verdict === false) return null;
    to = resolve(verdict);
  }
  throw new NavigationError(`Too many redirects from ${start.url}`);
}
