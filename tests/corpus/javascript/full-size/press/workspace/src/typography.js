import { visit } from "./tree.js";

const QUOTES = {
  en: ["“", "”", "‘", "’"],
  de: ["„", "“", "‚", "‘"],
  fr: ["«", "»", "‹", "›"],
};

function refine(text, marks) {
  // TODO: a quote can open in one text node and close in another
  return text;
}

/** Plugin for printers' punctuation. */
export function typography({ locale = "en" } = {}) {
  const marks = QUOTES[locale] ?? QUOTES.en;
  return (document) => {
    visit(document.tree, "text", (node) => {
      node.value = refine(node.value, marks);
    });
  };
}
