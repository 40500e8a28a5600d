function cut(text, mark) {
  const at = text.indexOf(mark);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1)];
}

export function splitUrl(url) {
  const [beforeHash, fragment] = cut(url, "#");
  const [path, search] = cut(beforeHash, "?");
  return { path: path || "/", search, fragment };
}

export function segmentsOf(path) {
  return path.split("/").filter((segment) => segment !== "");
}

export function unescape(text) {
  try {
    return decodeURIComponent(text);
  } catch (error) {
    if (error instanceof URIError) return text;
    throw error;
  }
}

export function isWithin(path, prefix) {
  const own = segmentsOf(path).map((segment) => unescape(segment).toLowerCase());
  return segmentsOf(prefix.toLowerCase()).every((segment, index) => own[index] === segment);
}
