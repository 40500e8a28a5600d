const SPANS = [
  [/\\([\\`*_[\]!#])/y, ([, value]) => ({ type: "text", value })],
  [/`([^`]+)`/y, ([, value]) => ({ type: "code", value })],
  [/!\[([^\]]*)\]\(([^)\s]+)\)/y, ([, alt, url]) => ({ type: "image", alt, url })],
  [/\[([^\]]+)\]\(([^)\s]+)\)/y, ([, label, url]) => ({ type: "link", url, children: parseInline(label) })],
  [/\*\*(?=\S)(.+?)\*\*/y, ([, inner]) => ({ type: "strong", children: parseInline(inner) })],
  [/\*(?=\S)([^*]+)\*/y, ([, inner]) => ({ type: "emphasis", children: parseInline(inner) })],
];

function spanAt(text, index) {
  for (const [pattern, build] of SPANS) {
    pattern.lastIndex = index;
    const found = pattern.exec(text);
    if (found) return [build(found), found[0].length];
  }
  return [{ type: "text", value: text[index] }, 1];
}

export function parseInline(text) {
  const nodes = [];
  for (let index = 0; index < text.length; ) {
    const [node, length] = spanAt(text, index);
    const last = nodes.at(-1);
    if (node.type === "text" && last?.type === "text") last.value += node.value;
    else nodes.push(node);
    index += length;
  }
  return nodes;
}
