import { KING, faceDown, faceUp, isRed } from "./cards.js";
import { TABLEAU, cardsIn, kindOf, withColumn, withHome } from "./position.js";

export class IllegalMove extends Error {
  name = "IllegalMove";
}

function stacksOn(card, below) {
  if (!below) return card.rank === KING;
  return below.up && below.rank === card.rank + 1 && isRed(below) !== isRed(card);
}

/** The cards that would travel, or none if the move cannot be made. */
function travelling(position, from, to) {
  const source = cardsIn(position, from);
  const top = source.at(-1);
  if (!top || from === to) return [];
  if (kindOf(to) === "home") {
    return kindOf(from) !== "home" && position.home[top.suit] === top.rank - 1 ? [top] : [];
  }
  if (!TABLEAU.includes(to)) return [];
  const loose = kindOf(from) === "tableau" ? source.filter((card) => card.up) : [top];
  const start = loose.findIndex((card) => stacksOn(card, cardsIn(position, to).at(-1)));
  return start < 0 ? [] : loose.slice(start);
}

function lift(position, from, cards) {
  if (kindOf(from) === "home") return [withHome(position, cards[0].suit, cards[0].rank - 1), false];
  const rest = cardsIn(position, from).slice(0, -cards.length);
  if (from === "w") return [{ ...position, waste: rest }, false];
  const turned = rest.length > 0 && !rest.at(-1).up;
  return [withColumn(position, from, turned ? rest.with(-1, faceUp(rest.at(-1))) : rest), turned];
}

export function applyMove(position, from, to) {
  const cards = travelling(position, from, to);
  if (cards.length === 0) throw new IllegalMove(`nothing on ${from} can go to ${to}`);
  const [lifted, turned] = lift(position, from, cards);
  const next =
    kindOf(to) === "home"
      ? withHome(lifted, cards[0].suit, cards[0].rank)
      : withColumn(lifted, to, [...cardsIn(lifted, to), ...cards]);
  return { position: next, event: { type: "move", from: kindOf(from), to: kindOf(to), cards, turned } };
}

export function turnStock(position, count) {
  const { stock, waste } = position;
  if (stock.length > 0) {
    const cards = stock.slice(-count).reverse().map(faceUp);
    return {
      position: { ...position, stock: stock.slice(0, -count), waste: [...waste, ...cards] },
      event: { type: "draw", cards },
    };
  }
  if (waste.length === 0) throw new IllegalMove("the stock is used up");
  return {
    position: { ...position, stock: waste.toReversed().map(faceDown), waste: [] },
    event: { type: "recycle", count },
  };
}

export function legalMoves(position) {
  return ["w", ...TABLEAU]
    .flatMap((from) => ["f", ...TABLEAU].map((to) => ({ from, to, cards: travelling(position, from, to) })))
    .filter((move) => move.cards.length > 0);
}
