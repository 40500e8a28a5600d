import { LessonError } from "./errors.js";

function scan(source) {
  const pieces = [""];
  for (let at = 0; at < source.length; at++) {
    const char = source[at];
    const inGap = pieces.length % 2 === 0;
    if (char === "[" || char === "]") {
      if (inGap !== (char === "]")) throw new LessonError("unbalanced bracket");
      pieces.push("");
    } else {
      pieces[pieces.length - 1] += char === "\\" ? (source[++at] ?? "") : char;
    }
  }
  if (pieces.length % 2 === 0) throw new LessonError("unbalanced bracket");
  return pieces;
}

/** A sentence with [answer/alternative|clue] gaps. */
export class GapText {
  #texts = [];
  #gaps = [];
  #uncovered = 0;

  constructor(source) {
    scan(source).forEach((piece, index) => {
      if (index % 2 === 0) return this.#texts.push(piece);
      const [answers, clue] = piece.split("|");
      if (!answers.trim()) throw new LessonError("a gap needs an answer");
      this.#gaps.push({ accepted: answers.trim().split("/"), clue });
    });
    if (this.#gaps.length === 0) throw new LessonError("mark a gap with [brackets]");
  }

  get question() {
    return this.#weave(({ accepted: [word], clue }, index) => {
      const letters = [...word].map((letter, at) => (at < this.#uncovered && at < word.length - 1 ? letter : "_"));
      return `(${index + 1})${letters.join("")}` + (clue ? ` <${clue}>` : "");
    });
  }

  get solution() {
    return this.#weave((gap) => gap.accepted[0]);
  }

  uncover() {
    this.#uncovered++;
    return this;
  }

  /** True or false for each gap. */
  check(responses) {
    return this.#gaps.map(({ accepted }, index) =>
      accepted.map((word) => word.toLowerCase()).includes(responses[index]?.trim().toLowerCase()),
    );
  }

  #weave(show) {
    return this.#gaps.reduce((text, gap, index) => text + show(gap, index) + this.#texts[index + 1], this.#texts[0]);
  }
}
