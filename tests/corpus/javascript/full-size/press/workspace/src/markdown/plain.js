import { textOf } from "../tree.js";

function wrap(text, width) {
  const lines = [""];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const last = lines.length - 1;
    if (lines[last] === "") lines[last] = word;
    else if (lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function inline(node) {
  if (node.type === "link") return `${textOf(node)} <${node.url}>`;
  if (node.type === "image") return `[${node.alt}]`;
  return node.children ? node.children.map(inline).join("") : node.value;
}

function itemLines(item, marker, width) {
  const room = width - marker.length;
  const text = item.children.filter((child) => child.type !== "list").map(inline).join("");
  const nested = item.children.filter((child) => child.type === "list").flatMap((child) => blockLines(child, room));
  return [...wrap(text, room), ...nested].map((line, n) => (n === 0 ? marker : " ".repeat(marker.length)) + line);
}

function blockLines(node, width) {
  switch (node.type) {
    case "heading":
      return [textOf(node), (node.depth <= 2 ? "=" : "-").repeat(textOf(node).length)];
    case "fence":
      return node.value.split("\n").map((line) => `    ${line}`);
    case "quote":
      return renderPlain(node, width - 2).split("\n").map((line) => `> ${line}`.trimEnd());
    case "list":
      return node.children.flatMap((item, n) => itemLines(item, node.ordered ? `${n + 1}. ` : "* ", width));
    case "rule":
      return ["* * *"];
    default:
      return wrap(inline(node), width);
  }
}

/** The document as wrapped text, for email. */
export function renderPlain(tree, width = 72) {
  return tree.children.map((node) => blockLines(node, width).join("\n")).join("\n\n");
}
