import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { count } from "./phrases.js";

const KEEP = 500;

export function loadResults(file) {
  if (!existsSync(file)) return [];
  try {
    const results = JSON.parse(readFileSync(file, "utf8"));
    return Array.isArray(results) ? results : [];
  } catch {
    return [];
  }
}

export function saveResult(file, result) {
  const results = [...loadResults(file), result].slice(-KEEP);
  writeFileSync(file, JSON.stringify(results));
  return results;
}

function longestStreak(results) {
  let best = 0;
  let run = 0;
  for (const { won } of results) {
    run = won ? run + 1 : 0;
    best = Math.max(best, run);
  }
  return best;
}

export function describeResults(results) {
  if (results.length === 0) return "No games played yet.";
  const wins = results.filter((result) => result.won);
  const podium = results.toSorted((a, b) => b.score - a.score || a.moves - b.moves).slice(0, 3);
  return [
    `${count(results.length, "game")}, ${wins.length} won (${Math.round((100 * wins.length) / results.length)}%)`,
    `Longest winning streak: ${longestStreak(results)}`,
    ...podium.map((result, place) => `${place + 1}. ${result.score} points in ${count(result.moves, "move")}`),
  ].join("\n");
}
