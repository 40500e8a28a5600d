export const SUITS = ["C", "D", "H", "S"];
const RANKS = "A23456789TJQK";

export const ACE = 1;
export const KING = 13;

/** @typedef {{ rank: number, suit: string, up: boolean }} Card */

/** @returns {Card} */
export const makeCard = (rank, suit, up = true) => Object.freeze({ rank, suit, up });

export const isRed = (card) => card.suit === "D" || card.suit === "H";
export const faceUp = (card) => makeCard(card.rank, card.suit, true);
export const faceDown = (card) => makeCard(card.rank, card.suit, false);
export const cardCode = (card) => RANKS[card.rank - 1] + card.suit;

/** "QH" is the queen of hearts, and "#QH" is the same card face down. */
export function parseCard(code) {
  const found = /^(#?)([2-9ATJQK])([CDHS])$/.exec(code.toUpperCase());
  if (!found) throw new SyntaxError(`"${code}" is not a card`);
  return makeCard(RANKS.indexOf(found[2]) + 1, found[3], found[1] === "");
}

/** Aces first, and clubs, diamonds, hearts, spades within a rank. */
export function freshDeck() {
  return Array.from({ length: 52 }, (_, n) => makeCard((n >> 2) + 1, SUITS[n % 4], false));
}
