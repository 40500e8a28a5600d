// A small tokeniser for code listings. It aims to look right, not to parse.

const STRING = ["string", /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/y];
const NUMBER = ["number", /\b\d+(?:\.\d+)?\b/y];
const words = (list) => ["keyword", new RegExp(`\\b(?:${list.split(" ").join("|")})\\b`, "y")];

const GRAMMARS = {
  js: [
    ["comment", /\/\/.*|\/\*[^]*?\*\//y],
    STRING,
    NUMBER,
    words("async await class const else export for function if import let new of return while"),
  ],
  python: [
    ["comment", /#.*/y],
    STRING,
    NUMBER,
    words("class def elif else for from if import in lambda not return while with yield"),
  ],
  css: [["comment", /\/\*[^]*?\*\//y], STRING, ["keyword", /@[\w-]+|[\w-]+(?=\s*:)/y], NUMBER],
};

export function tokenise(code, language) {
  const grammar = GRAMMARS[language];
  if (!grammar) return null;
  const tokens = [];
  let index = 0;
  while (index < code.length) {
    let token = { kind: "plain", text: code[index] };
    for (const [kind, pattern] of grammar) {
      pattern.lastIndex = index;
      const found = pattern.exec(code);
      if (found) {
        token = { kind, text: found[0] };
        break;
      }
    }
    if (token.kind === "plain" && tokens.at(-1)?.kind === "plain") tokens.at(-1).text += token.text;
    else tokens.push(token);
    index += token.text.length;
  }
  return tokens;
}
