const words = (list) => new Set(list.split(" "));

export const plainText = {
  name: "Plain text",
  indentWidth: 2,
  lineComment: null,
  opensBlock: /(?!)/,
  keywords: new Set(),
};

export const javascript = {
  name: "JavaScript",
  indentWidth: 2,
  lineComment: "//",
  opensBlock: /[{[(]\s*$/,
  keywords: words("async await class const else export for from function if import let new of return while"),
};

export const python = {
  name: "Python",
  indentWidth: 4,
  lineComment: "#",
  opensBlock: /[:{[(]\s*$/,
  keywords: words("and class def elif else for from if import in not or pass return while with yield"),
};

/** Strings, comments, numbers and keywords, as `{ type, from, to }`. */
export function tokenize(text, language) {
  const comment = language.lineComment ? `${language.lineComment}.*` : "(?!)";
  const pattern = new RegExp(
    `(?<comment>${comment})|(?<string>(?<q>["'\`])(?:\\\\.|(?!\\k<q>).)*\\k<q>)|(?<number>\\b\\d[\\d.]*)|\\w+`,
    "g",
  );
  const tokens = [];
  for (const match of text.matchAll(pattern)) {
    const named = ["comment", "string", "number"].find((name) => match.groups[name]);
    const type = named ?? (language.keywords.has(match[0]) ? "keyword" : null);
    if (type) tokens.push({ type, from: match.index, to: match.index + match[0].length });
  }
  return tokens;
}
