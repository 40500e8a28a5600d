import { Refusal } from "./refusal.js";

function couldEndAt(winner, loser, format) {
  const stop = Math.min(Math.max(format.target, loser + format.margin), format.cap ?? Infinity);
  return winner > loser && winner === stop;
}

/** What the players wrote on the card, such as 11-7 9-11 11-2. */
export function fromCard(format, entries) {
  const toWin = (format.bestOf + 1) / 2;
  const card = { games: [], won: [0, 0], winner: undefined };
  for (const entry of entries) {
    if (card.winner !== undefined) throw new Refusal(`the match was over before ${entry}`);
    const game = /^\d+-\d+$/.test(entry) ? entry.split("-").map(Number) : [0, 0];
    const side = game[1] > game[0] ? 1 : 0;
    if (!couldEndAt(game[side], game[1 - side], format)) throw new Refusal(`${entry} is not a finished game`);
    card.games.push(game);
    if (++card.won[side] === toWin) card.winner = side;
  }
  if (card.winner === undefined) throw new Refusal(`nobody has won ${toWin} games`);
  return card;
}
