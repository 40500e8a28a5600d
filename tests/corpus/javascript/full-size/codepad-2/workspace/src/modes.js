const modes = new Map();

export function defineMode(name, spec) {
  modes.set(name, { name, tabSize: 4, blockOpeners: "", comment: "", keywords: [], ...spec });
}

export function getMode(name) {
  if (!modes.has(name)) throw new Error(`Unknown mode: ${name}`);
  return modes.get(name);
}

defineMode("text", {});

defineMode("javascript", {
  tabSize: 2,
  blockOpeners: "{[(",
  comment: "//",
  keywords: ["class", "const", "else", "export", "for", "function", "if", "import", "let", "return"],
});

defineMode("python", {
  blockOpeners: ":{[(",
  comment: "#",
  keywords: ["class", "def", "elif", "else", "for", "if", "import", "in", "return", "while"],
});

function stringEnd(line, open) {
  for (let col = open + 1; col < line.length; col += 1) {
    if (line[col] === "\\") col += 1;
    else if (line[col] === line[open]) return col + 1;
  }
  return line.length;
}

/** Splits a line into `{ kind, col, text }` pieces that together cover all of it. */
export function scanLine(line, mode) {
  const pieces = [];
  for (let col = 0; col < line.length; col += pieces.at(-1).text.length) {
    const rest = line.slice(col);
    if (mode.comment && rest.startsWith(mode.comment)) {
      pieces.push({ kind: "comment", col, text: rest });
    } else if ("\"'`".includes(rest[0])) {
      pieces.push({ kind: "string", col, text: line.slice(col, stringEnd(line, col)) });
    } else if ("()[]{}".includes(rest[0])) {
      pieces.push({ kind: "bracket", col, text: rest[0] });
    } else {
      const [text] = /^(\w+|\s+|[^])/.exec(rest);
      pieces.push({ kind: mode.keywords.includes(text) ? "keyword" : "plain", col, text });
    }
  }
  return pieces;
}
