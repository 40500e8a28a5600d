import { KING, SUITS, makeCard } from "./cards.js";

export const COLUMNS = 7;
export const TABLEAU = Array.from({ length: COLUMNS }, (_, n) => `t${n + 1}`);

/** The top of every pile is the end of its array. `home` holds the highest rank of each suit. */
export function emptyPosition() {
  return {
    stock: [],
    waste: [],
    home: { C: 0, D: 0, H: 0, S: 0 },
    tableau: TABLEAU.map(() => []),
  };
}

export const kindOf = (pile) => ({ w: "waste", t: "tableau", f: "home" })[pile[0]];
export const columnOf = (pile) => TABLEAU.indexOf(pile);

export function cardsIn(position, pile) {
  if (pile === "w") return position.waste;
  if (kindOf(pile) === "tableau") return position.tableau[columnOf(pile)] ?? [];
  const suit = pile[1]?.toUpperCase();
  return position.home[suit] ? [makeCard(position.home[suit], suit)] : [];
}

export function withColumn(position, pile, cards) {
  return { ...position, tableau: position.tableau.with(columnOf(pile), cards) };
}

export function withHome(position, suit, rank) {
  return { ...position, home: { ...position.home, [suit]: rank } };
}

export const hiddenCount = (cards) => cards.filter((card) => !card.up).length;
export const cardsHome = (position) => SUITS.reduce((sum, suit) => sum + position.home[suit], 0);
export const isWon = (position) => SUITS.every((suit) => position.home[suit] === KING);
