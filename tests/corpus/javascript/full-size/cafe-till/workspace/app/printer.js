import { CAFE } from "./menu-data.js";

// The receipt printer takes 58 mm paper.
const WIDTH = 32;
const RULE = "-".repeat(WIDTH);

export function pounds(pence) {
  return (pence / 100).toFixed(2);
}

export function row(left, right) {
  const room = WIDTH - right.length - 1;
  const label = left.length > room ? `${left.slice(0, room - 1)}…` : left;
  return `${label.padEnd(room)} ${right}`;
}

function centred(text) {
  const lines = [""];
  for (const word of text.split(" ")) {
    if (lines.at(-1).length + word.length >= WIDTH) lines.push(word);
    else lines[lines.length - 1] = `${lines.at(-1)} ${word}`.trim();
  }
  return lines.map((line) => " ".repeat((WIDTH - line.length) >> 1) + line);
}

export function describe({ item, options }) {
  const asked = options.filter((option) => !option.assumed).map((option) => option.id);
  return asked.length ? `${item.name} (${asked.join(", ")})` : item.name;
}

function itemRows(lines) {
  const tally = new Map();
  for (const line of lines) {
    const label = describe(line);
    const { count, pence } = tally.get(label) ?? { count: 0, pence: 0 };
    tally.set(label, { count: count + 1, pence: pence + line.price });
  }
  return [...tally].map(([label, { count, pence }]) => row(`${count} ${label}`, pounds(pence)));
}

export function receipt(bill, time) {
  return [
    ...centred(CAFE.name),
    ...centred(time),
    RULE,
    ...itemRows(bill.lines),
    ...bill.deals.map((deal) => row(`* ${deal.name}`, pounds(-deal.saving))),
    RULE,
    ...(bill.tip ? [row("Tip", pounds(bill.tip))] : []),
    row("Total", pounds(bill.total)),
    "",
    ...centred(CAFE.footer),
  ].join("\n");
}

export function ticket({ station, entries }) {
  const lines = entries.flatMap(({ delay, count, label, note }) => [
    `+${delay}m  ${count} x ${label}`,
    ...(note ? [`     ! ${note}`] : []),
  ]);
  return [station.toUpperCase(), RULE, ...lines].join("\n");
}

export function changeSlip({ amount, pieces }) {
  if (amount === 0) return "Exact money, thank you";
  const coin = (value) => (value >= 100 ? `£${value / 100}` : `${value}p`);
  const parts = pieces.map(({ value, count }) => (count > 1 ? `${count} x ${coin(value)}` : coin(value)));
  return `${row("Change", pounds(amount))}\n${parts.join(" + ")}`;
}
