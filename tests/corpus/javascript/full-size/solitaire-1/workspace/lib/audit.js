import { SUITS, cardCode, freshDeck, isRed, makeCard } from "./cards.js";

function everyCard({ stock, waste, home, tableau }) {
  const sentHome = SUITS.flatMap((suit) => Array.from({ length: home[suit] }, (_, n) => makeCard(n + 1, suit)));
  return [...stock, ...waste, ...sentHome, ...tableau.flat()];
}

function* columnProblems(cards, name) {
  if (cards.length > 0 && !cards.at(-1).up) yield `${name} has no card showing`;
  for (let n = 1; n < cards.length; n++) {
    const [below, card] = [cards[n - 1], cards[n]];
    if (!below.up) continue;
    if (!card.up) yield `${name} has a hidden card on top of ${cardCode(below)}`;
    else if (card.rank !== below.rank - 1 || isRed(card) === isRed(below)) {
      yield `${name} has ${cardCode(card)} on ${cardCode(below)}`;
    }
  }
}

/** Reasons why a position from outside could not have come up in play. */
export function auditPosition(position) {
  const copies = new Map(freshDeck().map((card) => [cardCode(card), 0]));
  for (const code of everyCard(position).map(cardCode)) copies.set(code, copies.get(code) + 1);

  const problems = [];
  for (const [code, count] of copies) {
    if (count === 0) problems.push(`${code} is not there`);
    if (count > 1) problems.push(`${code} is there ${count} times`);
  }
  position.tableau.forEach((cards, n) => problems.push(...columnProblems(cards, `t${n + 1}`)));
  return problems;
}
