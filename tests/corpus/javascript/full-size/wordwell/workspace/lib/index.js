export { Card, Deck } from "./deck.js";
export { Quiz } from "./quiz.js";
export { Grade, lenientJudge } from "./judge.js";
export { GapText } from "./gap-text.js";
export { LessonError } from "./errors.js";
export { addDays, daysBetween } from "./days.js";
export { Verb } from "./spanish/verb.js";
export { numberInWords } from "./spanish/numbers.js";
export { syllables } from "./spanish/syllables.js";
