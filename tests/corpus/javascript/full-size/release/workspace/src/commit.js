const HEADER = /^(?<type>[a-z]+)(?:\((?<scope>[^()]+)\))?(?<bang>!)?: +(?<subject>\S.*)$/i;
const FOOTER = /^(?<token>BREAKING[ -]CHANGE|[A-Za-z][\w-]*)(?:: +| (?=#))(?<value>.*)$/;
const CLOSING = /^(close[sd]?|fix(e[sd])?|resolve[sd]?)$/i;

function readFooters(paragraphs) {
  const footers = [];
  const first = paragraphs.findIndex((paragraph) => FOOTER.test(paragraph.split("\n")[0]));
  if (first < 0) return footers;
  for (const line of paragraphs.slice(first).join("\n").split("\n")) {
    const found = FOOTER.exec(line);
    if (found) footers.push({ ...found.groups });
    else footers.at(-1).value += ` ${line.trim()}`;
  }
  return footers;
}

function readHeader(line) {
  const reverted = /^Revert "(.*)"$/.exec(line);
  if (reverted) return { type: "revert", subject: reverted[1] };
  return HEADER.exec(line)?.groups ?? { subject: line };
}

/** Reads a conventional commit. A message in any other style comes back with a null type. */
export function parseCommit(message, id = null) {
  const [head, ...paragraphs] = message.replaceAll("\r\n", "\n").trim().split(/\n{2,}/);
  const header = readHeader(head.split("\n")[0].trim());
  const footers = readFooters(paragraphs);
  const note = footers.find((footer) => footer.token.startsWith("BREAKING"));
  const closes = footers
    .filter((footer) => CLOSING.test(footer.token))
    .flatMap((footer) => [...footer.value.matchAll(/#(\d+)/g)].map((found) => Number(found[1])));

  return {
    id,
    type: header.type?.toLowerCase() ?? null,
    scope: header.scope ?? null,
    subject: header.subject,
    breaking: note?.value ?? (header.bang ? header.subject : null),
    closes: [...new Set(closes)],
    reverts: /This reverts commit (\w+)/.exec(message)?.[1] ?? null,
  };
}
