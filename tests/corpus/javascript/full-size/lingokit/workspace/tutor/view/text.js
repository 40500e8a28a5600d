export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function firstWord(text) {
  const space = text.indexOf(" ");
  return space < 0 ? [text, ""] : [text.slice(0, space), text.slice(space + 1)];
}

export function inDays(days) {
  if (days === 0) return "again today";
  return days === 1 ? "tomorrow" : `in ${days} days`;
}

export function listed(items) {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

export function twoColumns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length)) + 2;
  return rows.map(([left, right]) => left.padEnd(width) + right);
}

export function meter(share, width = 12) {
  const filled = Math.round(share * width);
  return `[${"#".repeat(filled).padEnd(width, "-")}]`;
}
