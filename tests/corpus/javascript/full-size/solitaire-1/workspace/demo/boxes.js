import { SUITS, cardCode } from "../lib/index.js";

const GLYPHS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const BLANK = "      ";
const SPACE = ["╭╌╌╌╌╮", "╎    ╎", "╰╌╌╌╌╯"];

function caption(card) {
  if (!card.up) return "░░░░";
  const rank = cardCode(card)[0].replace("T", "10");
  return `${rank}${GLYPHS[card.suit]}`.padEnd(4);
}

function stack(cards) {
  if (cards.length === 0) return SPACE;
  const top = cards.at(-1);
  const edges = cards.slice(0, -1).map((card) => (card.up ? `╭${caption(card)}╮` : "╭────╮"));
  return [...edges, "╭────╮", `│${caption(top)}│`, "╰────╯"];
}

function sideBySide(blocks) {
  const height = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((block) => block[row] ?? BLANK)
      .join(" ")
      .trimEnd(),
  );
}

/** The table as it would lie in front of you, for terminals with room to spare. */
export function drawBoxes(title, game) {
  const { stock, waste, home, tableau } = game.position;
  const foundations = SUITS.map((suit) => stack(home[suit] ? [{ suit, rank: home[suit], up: true }] : []));
  return [
    `${title}   ${game.score} points   ${stock.length} in stock`,
    ...sideBySide([stack(stock.slice(-1)), stack(waste.slice(-game.drawCount)), [], ...foundations]),
    tableau.map((_, n) => `  t${n + 1}  `).join(" "),
    ...sideBySide(tableau.map(stack)),
  ].join("\n");
}
