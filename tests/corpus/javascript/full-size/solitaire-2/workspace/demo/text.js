const show = (card) => (card.hidden ? "##" : String(card));
const spread = (cards) => cards.map(show).join(" ") || "--";

export function board(table, { heading, fan, score, moves }) {
  const rows = [
    ["Stock", table.stock.size],
    ["Waste", spread(table.waste.cards.slice(-fan))],
    ["Home", table.foundations.map((pile) => spread(pile.cards.slice(-1))).join("  ")],
    ...table.columns.map((column, index) => [`T${index + 1}`, spread(column.cards)]),
    ["Score", score],
    ["Moves", moves],
  ];
  const body = rows.map(([label, value]) => `${label}:`.padEnd(7) + value);
  const rule = "-".repeat(Math.max(...body.map((row) => row.length)));
  return [heading, rule, ...body, rule].join("\n");
}

export function receipt(lines) {
  if (lines.length === 0) return "No points yet";
  const width = Math.max(...lines.map((line) => line.label.length));
  return lines
    .map(({ label, amount, balance }) => {
      const signed = amount > 0 ? `+${amount}` : String(amount);
      return `${label.padEnd(width)} ${signed.padStart(5)} ${String(balance).padStart(6)}`;
    })
    .join("\n");
}

export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function usage() {
  return [
    "Move with two pile names: w, t1 to t7, f (or fc, fd, fh, fs to take a card back).",
    "Other commands: draw, undo, redo, hint, finish, read, points, badges, time, save.",
  ].join("\n");
}
