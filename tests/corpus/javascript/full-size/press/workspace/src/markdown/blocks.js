import { parseInline } from "./inline.js";

const HEADING = /^(#{1,6}) +(.*?)\s*$/;
const FENCE = /^```(\w*)\s*$/;
const RULE = /^(\*\*\*+|---+)\s*$/;
const ITEM = /^([-*]|\d+\.) +/;

const isBlank = (line) => line.trim() === "";
const opensBlock = (line) => [HEADING, FENCE, RULE, ITEM, /^>/].some((pattern) => pattern.test(line));

function takeWhile(lines, test) {
  const stop = lines.findIndex((line) => !test(line));
  return lines.splice(0, stop < 0 ? lines.length : stop);
}

function list(lines) {
  const ordered = /^\d/.test(lines[0]);
  const children = [];
  while (lines.length > 0 && ITEM.test(lines[0]) && /^\d/.test(lines[0]) === ordered) {
    const first = lines.shift();
    const indent = ITEM.exec(first)[0].length;
    const rest = takeWhile(lines, (line) => line.startsWith(" ".repeat(indent)));
    const blocks = parseBlocks([first, ...rest].map((line) => line.slice(indent)));
    children.push({
      type: "item",
      children: blocks.flatMap((block) => (block.type === "paragraph" ? block.children : [block])),
    });
  }
  return { type: "list", ordered, children };
}

function block(lines) {
  const [line] = lines;
  if (HEADING.test(line)) {
    const [, marks, text] = HEADING.exec(lines.shift());
    return { type: "heading", depth: marks.length, children: parseInline(text) };
  }
  if (FENCE.test(line)) {
    const [, language] = FENCE.exec(lines.shift());
    const value = takeWhile(lines, (next) => !next.startsWith("```")).join("\n");
    lines.shift();
    return { type: "fence", language, value };
  }
  if (RULE.test(line)) {
    lines.shift();
    return { type: "rule" };
  }
  if (line.startsWith(">")) {
    const inner = takeWhile(lines, (next) => next.startsWith(">")).map((next) => next.replace(/^> ?/, ""));
    return { type: "quote", children: parseBlocks(inner) };
  }
  if (ITEM.test(line)) return list(lines);
  const text = takeWhile(lines, (next) => !isBlank(next) && !opensBlock(next));
  return { type: "paragraph", children: parseInline(text.map((part) => part.trim()).join(" ")) };
}

export function parseBlocks(source) {
  const lines = [...source];
  const blocks = [];
  for (takeWhile(lines, isBlank); lines.length > 0; takeWhile(lines, isBlank)) {
    blocks.push(block(lines));
  }
  return blocks;
}
