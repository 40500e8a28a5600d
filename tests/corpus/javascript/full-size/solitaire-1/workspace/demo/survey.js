// How often does following the hints win?
import { Game, cardsHome, deal } from "../lib/index.js";

function playOut(seed, draw) {
  const game = new Game(deal(seed), { draw });
  let idle = 0;
  while (!game.won && idle <= 30) {
    const move = game.hint();
    if (!move) break;
    if (move.type === "draw") {
      game.draw();
      idle += 1;
    } else {
      game.move(move.from, move.to);
      idle = 0;
    }
  }
  return { won: game.won, home: cardsHome(game.position), moves: game.moves };
}

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = sorted.length >> 1;
  return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
}

const deals = Number(process.argv[2] ?? 100);
const rows = [1, 3].map((draw) => {
  const results = Array.from({ length: deals }, (_, n) => playOut(n + 1, draw));
  return {
    draw,
    wins: results.filter((result) => result.won).length,
    "median cards home": median(results.map((result) => result.home)),
    "median moves": median(results.map((result) => result.moves)),
  };
});
console.table(rows);
