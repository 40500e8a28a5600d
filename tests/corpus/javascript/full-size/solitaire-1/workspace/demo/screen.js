import { SUITS, cardCode, isRed } from "../lib/index.js";

const RED = "\u001b[31m";
const DIM = "\u001b[2m";
const RESET = "\u001b[0m";

function painter(colour) {
  const wrap = (code, text) => (colour ? code + text + RESET : text);
  return (card) => {
    if (!card) return wrap(DIM, "--");
    if (!card.up) return wrap(DIM, "##");
    return isRed(card) ? wrap(RED, cardCode(card)) : cardCode(card);
  };
}

const line = (label, value) => `${`${label}:`.padStart(7)} ${value}`;

export function drawScreen(title, game, { colour }) {
  const face = painter(colour);
  const pile = (cards) => (cards.length > 0 ? cards.map(face).join(" ") : face(null));
  const { stock, waste, home, tableau } = game.position;
  const tops = SUITS.map((suit) => (home[suit] ? { suit, rank: home[suit], up: true } : null));

  return [
    title,
    "",
    line("Stock", stock.length),
    line("Waste", pile(waste.slice(-game.drawCount))),
    line("Home", tops.map(face).join(" ")),
    "",
    ...tableau.map((cards, column) => line(`T${column + 1}`, pile(cards))),
    "",
    line("Score", game.score),
    line("Moves", game.moves),
  ].join("\n");
}
