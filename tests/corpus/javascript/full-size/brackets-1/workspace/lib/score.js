import { DrawError, ensure } from "./errors.js";

export const FORMATS = {
  "table-tennis": { target: 11, margin: 2, bestOf: 5 },
  squash: { target: 11, margin: 2, bestOf: 3 },
  badminton: { target: 21, margin: 2, cap: 30, bestOf: 3 },
};

function isFinishedGame([a, b], { target, margin, cap = Infinity }) {
  const high = Math.max(a, b);
  const lead = Math.abs(a - b);
  if (high < target || high > cap) return false;
  if (high === cap) return lead >= 1 && lead <= margin;
  return high === target ? lead >= margin : lead === margin;
}

function readGame(text, format) {
  const found = /^(\d+)-(\d+)$/.exec(text);
  const game = found && [Number(found[1]), Number(found[2])];
  if (!game || !isFinishedGame(game, format)) throw new DrawError("bad-game", `${text} is not a finished game`);
  return game;
}

/** From `["11-7", "9-11", "11-2"]` to the games, each side's count of them, and the winning side. */
export function readScore(texts, format) {
  const needed = Math.ceil(format.bestOf / 2);
  const won = [0, 0];
  const games = texts.map((text) => {
    ensure(Math.max(...won) < needed, "too-long", `the match was over before ${text}`);
    const game = readGame(text, format);
    won[game[0] > game[1] ? 0 : 1] += 1;
    return game;
  });
  ensure(won.includes(needed), "unfinished", `nobody has won ${needed} games`);
  return { games, won, winner: won.indexOf(needed) };
}
