import { cardsIn, hiddenCount } from "./position.js";
import { legalMoves } from "./rules.js";

/** Zero for a move that leaves the player no better off. */
function merit(position, { from, to, cards }) {
  const source = cardsIn(position, from);
  const hidden = from === "w" ? 0 : hiddenCount(source);
  if (to === "f") return 100 + hidden;
  if (from === "w") return 20;
  if (cards.length + hidden < source.length) return 0;
  if (hidden > 0) return 50 + hidden;
  return cardsIn(position, to).length > 0 ? 10 : 0;
}

/** Worthwhile moves, best first. Turning the stock is always the last resort. */
export function rankMoves(position) {
  const moves = legalMoves(position)
    .map((move) => ({ type: "move", from: move.from, to: move.to, merit: merit(position, move) }))
    .filter((move) => move.merit > 0)
    .sort((a, b) => b.merit - a.merit);
  if (position.stock.length + position.waste.length > 0) moves.push({ type: "draw", merit: 1 });
  return moves;
}
