import { tokenise } from "../highlight.js";
import { attributes, escapeMarkup } from "../xml.js";

const inner = (node, glue = "") => node.children.map(renderHtml).join(glue);

function tag(name, node, content, own = {}) {
  return `<${name}${attributes({ ...own, ...node.attributes })}>${content}</${name}>`;
}

function listing({ value, language }) {
  const tokens = tokenise(value, language) ?? [{ kind: "plain", text: value }];
  return tokens
    .map(({ kind, text }) => (kind === "plain" ? escapeMarkup(text) : `<span class="${kind}">${escapeMarkup(text)}</span>`))
    .join("");
}

/** Any node may carry `attributes`, which are added to its element. */
export function renderHtml(node) {
  switch (node.type) {
    case "root":
      return inner(node, "\n");
    case "text":
      return escapeMarkup(node.value);
    case "paragraph":
      return tag("p", node, inner(node));
    case "heading":
      return tag(`h${node.depth}`, node, inner(node));
    case "quote":
      return tag("blockquote", node, inner(node, "\n"));
    case "list":
      return tag(node.ordered ? "ol" : "ul", node, inner(node, "\n"));
    case "item":
      return tag("li", node, inner(node));
    case "fence": {
      const own = { class: node.language ? `language-${node.language}` : undefined };
      return `<pre>${tag("code", node, listing(node), own)}</pre>`;
    }
    case "code":
      return tag("code", node, escapeMarkup(node.value));
    case "strong":
      return tag("strong", node, inner(node));
    case "emphasis":
      return tag("em", node, inner(node));
    case "link":
      return tag("a", node, inner(node), { href: node.url });
    case "image":
      return `<img${attributes({ src: node.url, alt: node.alt, ...node.attributes })}>`;
    case "rule":
      return "<hr>";
    default:
      throw new TypeError(`Cannot render a ${node.type} node`);
  }
}
