// The corner of YAML that people use at the top of a post: scalars and flat lists.

export class FrontMatterError extends Error {
  name = "FrontMatterError";
}

function scalar(raw) {
  const quoted = /^(["'])(.*?)\1\s*(#.*)?$/.exec(raw.trim());
  if (quoted) return quoted[2];
  const text = raw.replace(/(^|\s)#.*$/, "").trim();
  if (text === "true" || text === "false") return text === "true";
  if (/^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return new Date(`${text}T00:00:00Z`);
  return text;
}

function value(raw) {
  const list = /^\[(.*)\]$/.exec(raw.trim());
  if (!list) return scalar(raw);
  return (list[1].match(/\s*("[^"]*"|'[^']*'|[^,]+)/g) ?? []).map(scalar);
}

export function splitFrontMatter(source) {
  const lines = source.replace(/^\uFEFF/, "").split(/\r?\n/);
  if (lines[0] !== "---") return { data: {}, body: lines.join("\n") };
  const end = lines.indexOf("---", 1);
  if (end < 0) throw new FrontMatterError("the front matter is not closed");

  const data = {};
  let openList = null;
  for (const line of lines.slice(1, end)) {
    if (/^\s*(#|$)/.test(line)) continue;
    const item = /^\s*- (.*)$/.exec(line);
    const pair = /^([\w-]+):(.*)$/.exec(line);
    if (item && openList) {
      openList.push(scalar(item[1]));
    } else if (pair) {
      openList = pair[2].trim() === "" ? [] : null;
      data[pair[1]] = openList ?? value(pair[2]);
    } else {
      throw new FrontMatterError(`cannot read "${line}"`);
    }
  }
  return { data, body: lines.slice(end + 1).join("\n") };
}

function typeOf(thing) {
  if (thing instanceof Date) return Number.isNaN(thing.getTime()) ? "invalid date" : "date";
  return Array.isArray(thing) ? "list" : typeof thing;
}

/** Fill in defaults, and complain about fields that are lacking or of the wrong type. */
export function checkFields(data, schema) {
  const checked = { ...data };
  for (const [key, rule] of Object.entries(schema)) {
    if (!(key in data)) {
      if (rule.required) throw new FrontMatterError(`${key} is required`);
      checked[key] = structuredClone(rule.default);
    } else if (typeOf(data[key]) !== rule.type) {
      throw new FrontMatterError(`${key} should be a ${rule.type}, not a ${typeOf(data[key])}`);
    }
  }
  return checked;
}
