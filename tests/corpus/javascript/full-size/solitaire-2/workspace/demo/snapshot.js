// Writes a deal, or a saved game, as a web page.
import { readFileSync } from "node:fs";
import { Klondike, Table, importGame } from "../src/index.js";

const PIPS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };

const STYLE = `
  body { background: #1f6b45; color: white; font: 18px system-ui; }
  .row { display: grid; grid-template-columns: repeat(7, 72px); gap: 12px; margin: 16px; }
  .card, .space { height: 96px; padding: 4px 8px; box-sizing: border-box; border-radius: 6px; }
  .card { background: white; border: 1px solid #555; }
  .card + .card { margin-top: -70px; }
  .space { border: 2px dashed #ffffff55; }
  .red { color: #c0182b; }
  .black { color: #111; }
  .back { background: repeating-linear-gradient(45deg, #27408b 0 6px, #3a5fcd 6px 12px); }
`;

function cardHtml(card) {
  if (card.hidden) return '<div class="card back"></div>';
  const face = String(card)[0].replace("T", "10");
  return `<div class="card ${card.colour}">${face}${PIPS[card.suit]}</div>`;
}

const pileHtml = (cards) => `<div>${cards.map(cardHtml).join("") || '<div class="space"></div>'}</div>`;
const topHtml = (pile) => pileHtml(pile.cards.slice(-1));

const [what = "1"] = process.argv.slice(2);
const game = /^\d+$/.test(what)
  ? new Klondike(Table.dealt(Number(what)))
  : importGame(JSON.parse(readFileSync(what, "utf8")));
const { stock, waste, foundations, columns } = game.table;

console.log(`<!doctype html>
<meta charset="utf-8">
<title>Klondike</title>
<style>${STYLE}</style>
<p>${game.history.length} moves, ${game.score} points</p>
<div class="row">${topHtml(stock)}${topHtml(waste)}<div></div>${foundations.map(topHtml).join("")}</div>
<div class="row">${columns.map((column) => pileHtml(column.cards)).join("")}</div>`);
