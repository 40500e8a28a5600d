import { addDays } from "./days.js";
import { LessonError } from "./errors.js";

/** @typedef {{interval: number, ease: number, run: number, lapses: number, due: string | null}} Memory */

export const RATINGS = ["again", "hard", "good", "easy"];

const EASE_CHANGE = { again: -20, hard: -15, good: 0, easy: 15 };
const LOWEST_EASE = 130;
const LONGEST_INTERVAL = 180;

/** @returns {Memory} */
export function freshMemory() {
  return { interval: 0, ease: 250, run: 0, lapses: 0, due: null };
}

function nextInterval(memory, rating) {
  if (rating === "again") return 0;
  if (memory.run === 0) return rating === "easy" ? 4 : 1;
  const factor = { hard: 120, good: memory.ease, easy: memory.ease * 1.3 }[rating];
  const grown = Math.round((memory.interval * factor) / 100);
  return Math.min(LONGEST_INTERVAL, Math.max(memory.interval + 1, grown));
}

/** The memory after one review. Ease is a percentage. */
export function review(memory, rating, today) {
  if (!RATINGS.includes(rating)) throw new LessonError(`rate it ${RATINGS.join(", ")}`);
  const interval = nextInterval(memory, rating);
  const forgot = rating === "again";
  return {
    interval,
    ease: Math.max(LOWEST_EASE, memory.ease + EASE_CHANGE[rating]),
    run: forgot ? 0 : memory.run + 1,
    lapses: memory.lapses + (forgot && memory.run > 0 ? 1 : 0),
    due: addDays(today, interval),
  };
}

/** What is due, the longest overdue first, followed by a few words never seen. */
export function studyQueue(ids, memories, today, { newWords = 3 } = {}) {
  const due = ids
    .filter((id) => memories[id] && memories[id].due <= today)
    .sort((a, b) => memories[a].due.localeCompare(memories[b].due));
  const unseen = ids.filter((id) => !memories[id]);
  return [...due, ...unseen.slice(0, newWords)];
}
