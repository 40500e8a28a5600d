import { SUITS, isRed } from "./cards.js";
import { legalMoves } from "./rules.js";

/** A card is no longer needed once both cards that could be laid on it are home. */
function isSpent(position, card) {
  if (card.rank <= 2) return true;
  const opposite = SUITS.filter((suit) => isRed({ suit }) !== isRed(card));
  return opposite.every((suit) => position.home[suit] >= card.rank - 1);
}

export function safeMoves(position) {
  return legalMoves(position).filter((move) => move.to === "f" && isSpent(position, move.cards[0]));
}
