const WEIGHT = { literal: 4, constrained: 3, param: 2, optional: 1, rest: -8 };

function readSegment(text) {
  if (text.startsWith("*")) return { kind: "rest", name: text.slice(1) || "rest" };
  const found = /^:(\w+)(?:\((.+)\))?(\?)?$/.exec(text);
  if (!found) return { kind: "literal", text };
  const [, name, source, optional] = found;
  const test = source ? new RegExp(`^(?:${source})$`) : null;
  return { kind: optional ? "optional" : test ? "constrained" : "param", name, test };
}

function decode(piece) {
  try {
    return decodeURIComponent(piece);
  } catch {
    return piece;
  }
}

function matchSegments(segments, pathname) {
  const pieces = pathname.split("/").filter(Boolean).map(decode);
  const params = {};
  for (const [index, segment] of segments.entries()) {
    const piece = pieces[index];
    if (segment.kind === "rest") return { ...params, [segment.name]: pieces.slice(index).join("/") };
    if (piece === undefined) {
      if (segment.kind !== "optional") return null;
    } else if (segment.kind === "literal") {
      if (piece.toLowerCase() !== segment.text.toLowerCase()) return null;
    } else if (segment.test && !segment.test.test(piece)) {
      return null;
    } else {
      params[segment.name] = piece;
    }
  }
  return pieces.length > segments.length ? null : params;
}

function fillSegments(segments, params) {
  const pieces = segments.flatMap((segment) => {
    if (segment.kind === "literal") return [segment.text];
    const value = params[segment.name];
    if (value === undefined && segment.kind === "optional") return [];
    if (value === undefined) throw new TypeError(`Missing parameter "${segment.name}"`);
    return (segment.kind === "rest" ? String(value).split("/") : [value]).map(encodeURIComponent);
  });
  return `/${pieces.join("/")}`;
}

/** Compile a path pattern. A higher `score` means a more specific pattern. */
export function compile(pattern) {
  const segments = pattern.split("/").filter(Boolean).map(readSegment);
  return {
    score: segments.reduce((sum, segment) => sum + WEIGHT[segment.kind], 0),
    match: (pathname) => matchSegments(segments, pathname),
    build: (params = {}) => fillSegments(segments, params),
  };
}
