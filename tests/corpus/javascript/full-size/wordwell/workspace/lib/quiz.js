import { LessonError } from "./errors.js";
import { Grade, lenientJudge } from "./judge.js";

/** Asks for translations and remembers how each attempt went. */
export class Quiz {
  attempts = [];

  constructor(solutions, { judge = lenientJudge } = {}) {
    this.solutions = new Map(Object.entries(solutions));
    this.judge = judge;
  }

  answer(id, given) {
    if (!this.solutions.has(id)) throw new LessonError(`there is no question "${id}"`);
    const attempt = { id, given, ...this.judge(given, this.solutions.get(id)) };
    this.attempts.push(attempt);
    return attempt;
  }

  get mistakes() {
    return this.attempts.filter((attempt) => attempt.grade !== Grade.EXACT);
  }
}
