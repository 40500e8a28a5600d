// A very small renderer: function components, two hooks, and a whole redraw on every read.

let active = null;

export function el(type, props, ...children) {
  return { type, props: props ?? {}, children };
}

function nextSlot(create) {
  const { slots } = active;
  const index = active.cursor++;
  if (index === slots.length) slots.push(create());
  return slots[index];
}

export function useState(initial) {
  const slot = nextSlot(() => ({ value: typeof initial === "function" ? initial() : initial }));
  const set = (next) => {
    slot.value = typeof next === "function" ? next(slot.value) : next;
  };
  return [slot.value, set];
}

export function useMemo(compute, deps) {
  const slot = nextSlot(() => ({ deps: null }));
  if (!slot.deps || deps.some((dep, i) => !Object.is(dep, slot.deps[i]))) {
    slot.value = compute();
    slot.deps = deps;
  }
  return slot.value;
}

export function createRoot() {
  const memory = new Map();

  function resolve(node, path) {
    if (Array.isArray(node)) return node.flatMap((child, i) => resolve(child, `${path}.${i}`));
    if (node === null || node === undefined || typeof node === "boolean") return [];
    if (typeof node !== "object") return [String(node)];
    if (typeof node.type === "string") return [{ ...node, children: resolve(node.children, path) }];
    const key = `${path}/${node.type.name}`;
    if (!memory.has(key)) memory.set(key, []);
    active = { slots: memory.get(key), cursor: 0 };
    return resolve(node.type({ ...node.props, children: node.children }), key);
  }

  return { render: (node) => resolve(node, "")[0] };
}

const escape = (text) => String(text).replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

export function toHtml(node) {
  if (typeof node === "string") return escape(node);
  const attributes = Object.entries(node.props)
    .filter(([, value]) => typeof value !== "function" && value !== false && value !== undefined)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escape(value)}"`))
    .join("");
  if (node.type === "input") return `<input${attributes}>`;
  return `<${node.type}${attributes}>${node.children.map(toHtml).join("")}</${node.type}>`;
}
