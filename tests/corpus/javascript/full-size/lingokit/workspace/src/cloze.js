import { LessonError } from "./errors.js";

/** Read a sentence such as "Yo [soy|ser] de aquí". A backslash keeps a bracket as text. */
export function parseCloze(source) {
  const parts = [];
  const pattern = /\\(.)|\[([^[\]]*)\]|([[\]])|([^\\[\]]+)/g;
  for (const [, escaped, gap, stray, text] of source.matchAll(pattern)) {
    if (stray) throw new LessonError("unbalanced bracket");
    if (gap === undefined) {
      parts.push({ text: escaped ?? text });
      continue;
    }
    const [answer, hint] = gap.split("|").map((piece) => piece.trim());
    if (!answer) throw new LessonError("empty gap");
    parts.push({ answers: answer.split("/"), hint });
  }
  if (!parts.some((part) => part.answers)) throw new LessonError("the sentence has no gap");
  return parts;
}

/** The sentence with numbered blanks. `reveal` gives away that many first letters. */
export function prompt(parts, { reveal = 0 } = {}) {
  let number = 0;
  const blank = ({ answers, hint }) => {
    const shown = answers[0].slice(0, Math.min(reveal, answers[0].length - 1));
    return `(${++number})${shown.padEnd(answers[0].length, "_")}${hint ? ` <${hint}>` : ""}`;
  };
  return parts.map((part) => part.text ?? blank(part)).join("");
}

export function fillIn(parts, responses) {
  const gaps = parts.filter((part) => part.answers);
  const missed = [];
  gaps.forEach((gap, index) => {
    const response = (responses[index] ?? "").trim().toLowerCase();
    if (!gap.answers.some((answer) => answer.toLowerCase() === response)) missed.push(index + 1);
  });
  const sentence = parts.map((part) => part.text ?? part.answers[0]).join("");
  return { total: gaps.length, right: gaps.length - missed.length, missed, sentence };
}
