export function align(rows) {
  const widths = [];
  for (const row of rows) {
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, String(cell).length)));
  }
  return rows.map((row) =>
    row
      .map((cell, i) => String(cell).padEnd(widths[i]))
      .join("  ")
      .trimEnd(),
  );
}

export const signed = (number) => (number > 0 ? `+${number}` : String(number));

export function ordinal(number) {
  const endings = { one: "st", two: "nd", few: "rd", other: "th" };
  return number + endings[new Intl.PluralRules("en", { type: "ordinal" }).select(number)];
}

export function roundTitle(matchCount) {
  return { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" }[matchCount] ?? `Last ${matchCount * 2}`;
}

export function sideLabel(side) {
  if (side === null) return "bye";
  return side ? `${side.entrant.name} [${side.seed}]` : "?";
}

export function scoreLabel(score) {
  return [...score.won].sort((a, b) => b - a).join("-");
}

export function clock(minutes) {
  const two = (number) => String(number).padStart(2, "0");
  return `${two(Math.floor(minutes / 60) % 24)}:${two(minutes % 60)}`;
}
