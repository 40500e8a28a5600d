import { tokenize } from "./languages.js";
import { replaceSelection } from "./state.js";

const BRACKETS = { "(": ")", "[": "]", "{": "}" };
const PAIRS = { ...BRACKETS, '"': '"', "'": "'", "`": "`" };
const CLOSERS = new Set(Object.values(PAIRS));
const WORD = /\w/;

export function typeBracket(key) {
  return (state) => {
    const { text, from, to } = state;
    const closer = PAIRS[key];
    if (from !== to) {
      if (!closer) return null;
      const changes = [
        { from, insert: key },
        { from: to, insert: closer },
      ];
      return { changes, select: [from + 1, to + 1] };
    }
    if (CLOSERS.has(key) && text[from] === key) return { select: [from + 1] };
    if (!closer || WORD.test(text.charAt(from))) return null;
    if (closer === key && WORD.test(text.charAt(from - 1))) return null;
    return replaceSelection(state, key + closer, 1);
  };
}

export function deletePair({ text, from, to }) {
  const closer = PAIRS[text[from - 1]];
  if (from !== to || !closer || closer !== text[from]) return null;
  return { changes: [{ from: from - 1, to: from + 1 }] };
}

/** Offsets of the bracket beside the caret and of its partner, or an empty list. */
export function matchingPair({ text, from, to, language }) {
  if (from !== to) return [];
  const quiet = tokenize(text, language).filter(({ type }) => type === "string" || type === "comment");
  const open = [];
  for (const { 0: char, index } of text.matchAll(/[()[\]{}]/g)) {
    if (quiet.some((token) => token.from <= index && index < token.to)) continue;
    if (char in BRACKETS) {
      open.push(index);
    } else if (BRACKETS[text[open.at(-1)]] === char) {
      const pair = [open.pop(), index];
      if (pair.includes(from) || pair.includes(from - 1)) return pair;
    }
  }
  return [];
}
