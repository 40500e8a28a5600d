const RULES = [
  [/^(Correct|Goal met|All done)/, 32],
  [/^(Mind|Nearly|Look again)/, 33],
  [/^(No:|Sorry:)/, 31],
];

const paint = (code, text) => `\u001b[${code}m${text}\u001b[0m`;

export function colour(line) {
  const rule = RULES.find(([pattern]) => pattern.test(line));
  if (rule) return paint(rule[1], line);
  return line.replace(/<[^>]+>|\(new\)/g, (aside) => paint(2, aside));
}
