import { textOf, visit } from "../src/index.js";

const WORDS_A_MINUTE = 220;

export function readingTime(document) {
  const words = textOf(document.tree).split(/\s+/).filter(Boolean).length;
  document.extras.minutes = Math.max(1, Math.round(words / WORDS_A_MINUTE));
}

function anchorFor(label, taken) {
  const plain = label.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const stem = plain.match(/[a-z0-9]+/g)?.join("-") ?? "section";
  let id = stem;
  for (let n = 2; taken.has(id); n++) id = `${stem}-${n}`;
  taken.add(id);
  return id;
}

export function outline(document) {
  const taken = new Set();
  const trail = [{ depth: 0, children: [] }];
  let listed = 0;
  visit(document.tree, "heading", (heading) => {
    const label = textOf(heading);
    const entry = { id: anchorFor(label, taken), label, depth: heading.depth, children: [] };
    heading.attributes = { id: entry.id };
    if (entry.depth > 3) return;
    while (trail.at(-1).depth >= entry.depth) trail.pop();
    trail.at(-1).children.push(entry);
    trail.push(entry);
    listed += 1;
  });
  document.extras.toc = listed > 1 ? trail[0].children : [];
}
