import { SUITS, cardCode, faceDown, makeCard, parseCard } from "./cards.js";
import { emptyPosition } from "./position.js";

const readPile = (text = "") => text.split(/\s+/).filter(Boolean).map(parseCard);
const writePile = (cards) => cards.map((card) => (card.up ? "" : "#") + cardCode(card)).join(" ");

/** Build a position from strings of card codes. Piles that are left out are empty. */
export function decodePosition({ stock, waste, home, tableau = [] }) {
  const position = emptyPosition();
  position.stock = readPile(stock).map(faceDown);
  position.waste = readPile(waste);
  for (const card of readPile(home)) position.home[card.suit] = card.rank;
  position.tableau = position.tableau.map((_, column) => readPile(tableau[column]));
  return position;
}

export function encodePosition(position) {
  const tops = SUITS.filter((suit) => position.home[suit]).map((suit) => makeCard(position.home[suit], suit));
  return {
    stock: position.stock.map(cardCode).join(" "),
    waste: writePile(position.waste),
    home: writePile(tops),
    tableau: position.tableau.map(writePile),
  };
}
