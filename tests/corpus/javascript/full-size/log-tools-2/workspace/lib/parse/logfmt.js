const PAIR = /\s*([\w.-]+)=(?:"((?:[^"\\]|\\.)*)"|(\S*))/y;

function coerce(bare) {
  return /^-?\d+(\.\d+)?$/.test(bare) ? Number(bare) : bare;
}

/** `key=value key="quoted value"`, or null unless the whole line has that shape. */
export function readLogfmt(line) {
  const source = line.trimEnd();
  const pairs = {};
  PAIR.lastIndex = 0;
  while (PAIR.lastIndex < source.length) {
    const match = PAIR.exec(source);
    if (!match) return null;
    const [, key, quoted, bare] = match;
    pairs[key] = quoted === undefined ? coerce(bare) : quoted.replace(/\\(.)/g, "$1");
  }
  return pairs;
}
