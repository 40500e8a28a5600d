// Just enough of a component model for the pages: state that lasts while a page stays mounted.
let active = null;

export function createInstance(context) {
  return { context, slots: [], cursor: 0, blockers: [] };
}

export function renderWith(instance, Page) {
  active = Object.assign(instance, { cursor: 0, blockers: [] });
  try {
    return Page();
  } finally {
    active = null;
  }
}

export function useState(initial) {
  const { slots } = active;
  const index = active.cursor++;
  if (index >= slots.length) slots.push(initial);
  return [slots[index], (value) => (slots[index] = value)];
}

export const useRouter = () => active.context.router;
export const useAccount = () => active.context.account;
export const useParams = () => useRouter().visit.params;

export function usePrompt(when, message) {
  if (when) active.blockers.push(message);
}

export function useSearchState(fields) {
  const { path, search } = useRouter().visit;
  const given = new URLSearchParams(search);
  const state = {};
  for (const [key, { initial, accept = () => true }] of Object.entries(fields)) {
    let value = given.get(key);
    if (Array.isArray(initial)) value = [...new Set(given.getAll(key))];
    else if (value === null) value = initial;
    else if (typeof initial === "number") value = Number(value);
    else if (typeof initial === "boolean") value = value !== "0" && value !== "false";
    state[key] = accept(value) ? value : initial;
  }

  const linkTo = (changes) => {
    const next = { ...state, ...changes };
    const parts = [];
    for (const key of Object.keys(next).sort()) {
      if (next[key] === fields[key].initial) continue;
      if (next[key] === true) parts.push(key);
      else parts.push(...[].concat(next[key]).map((item) => `${key}=${encodeURIComponent(item)}`));
    }
    return parts.length > 0 ? `${path}?${parts.join("&")}` : path;
  };

  return [state, linkTo];
}
