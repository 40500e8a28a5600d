// The table in sentences, for screen readers.

const VALUES = { 1: "ace", 11: "jack", 12: "queen", 13: "king" };
const LIST = new Intl.ListFormat("en", { type: "conjunction" });

const say = (card) => `${VALUES[card.value] ?? card.value} of ${card.suit}`;
const cards = (count) => (count === 1 ? "1 card" : `${count} cards`);

function column(pile, index) {
  const name = `Column ${index + 1}`;
  if (pile.size === 0) return `${name} is empty.`;
  const [first, ...rest] = pile.peek(pile.reach);
  const showing = rest.length > 0 ? `${say(first)} down to ${say(pile.top)}` : say(first);
  const covered = pile.size - pile.reach;
  return covered > 0 ? `${name}: ${showing}, over ${cards(covered)}.` : `${name}: ${showing}.`;
}

function foundations(piles) {
  const started = piles.filter((pile) => pile.size > 0).map((pile) => say(pile.top));
  return started.length > 0 ? `The foundations show ${LIST.format(started)}.` : "No foundation is started.";
}

export function describeTable(table) {
  return [
    `${cards(table.stock.size)} in the stock.`,
    table.waste.top ? `The waste shows the ${say(table.waste.top)}.` : "The waste is empty.",
    foundations(table.foundations),
    ...table.columns.map(column),
  ].join("\n");
}
