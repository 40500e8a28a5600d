import { pathToFileURL } from "node:url";

const { visit } = await import(pathToFileURL(`${process.cwd()}/site/app.js`));

function find(node, id) {
  if (typeof node === "string") return undefined;
  return node.props.id === id ? node : node.children.map((child) => find(child, id)).find(Boolean);
}
const textOf = (node) => (typeof node === "string" ? node : node.children.map(textOf).join(""));

export function browse(name, terms) {
  let now = 0;
  const view = visit(name, { terms, clock: () => now });
  view();
  const page = {
    has: (id) => Boolean(find(view(), id)),
    read: (id) => textOf(find(view(), id)),
    items: (id) => find(view(), id).children.map(textOf),
    at(seconds) {
      now = seconds;
      return page;
    },
    fill(id, value) {
      find(view(), id).props.onInput({ target: { value: String(value) } });
      return page;
    },
    press(id) {
      const { props } = find(view(), id);
      if (!props.disabled) props.onClick();
      return page;
    },
    send: (paddle, amount) => page.fill("paddle", paddle).fill("amount", amount).press("send"),
  };
  return page;
}
