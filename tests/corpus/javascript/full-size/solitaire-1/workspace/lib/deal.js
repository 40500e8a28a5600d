import { faceUp, freshDeck } from "./cards.js";
import { COLUMNS, emptyPosition } from "./position.js";

/** The generator behind the numbered deals of the classic desktop games. */
function generator(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    return state >> 16;
  };
}

export function shuffledDeck(seed) {
  const next = generator(seed);
  const pool = freshDeck();
  const order = [];
  while (pool.length > 0) {
    const pick = next() % pool.length;
    order.push(pool[pick]);
    pool[pick] = pool.at(-1);
    pool.pop();
  }
  return order;
}

/** Deal across the table a row at a time, as by hand. */
export function deal(seed) {
  const deck = shuffledDeck(seed);
  const position = emptyPosition();
  for (let row = 0; row < COLUMNS; row++) {
    for (let column = row; column < COLUMNS; column++) {
      const card = deck.shift();
      position.tableau[column].push(column === row ? faceUp(card) : card);
    }
  }
  return { ...position, stock: deck.reverse() };
}
