import { LessonError } from "../errors.js";
import { ENDINGS, FUTURE_STEMS, IRREGULAR, STEM_CHANGES } from "./tables.js";

const SUBJECTS = [
  { subject: "yo", self: "me", boot: true },
  { subject: "tú", self: "te", boot: true },
  { subject: "él", self: "se", boot: true },
  { subject: "nosotros", self: "nos", boot: false },
  { subject: "vosotros", self: "os", boot: false },
  { subject: "ellos", self: "se", boot: true },
];

function join(stem, ending) {
  if (ending !== "é") return stem + ending;
  return stem.replace(/c$/, "qu").replace(/g$/, "gu").replace(/z$/, "c") + ending;
}

export class Verb {
  constructor(infinitive) {
    this.reflexive = infinitive.endsWith("rse");
    this.base = this.reflexive ? infinitive.slice(0, -2) : infinitive;
    this.group = this.base.slice(-2);
    if (!Object.hasOwn(ENDINGS.present, this.group)) throw new LessonError(`${infinitive} is not an infinitive`);
  }

  /** Pairs of subject and form. */
  forms(tense) {
    if (!Object.hasOwn(ENDINGS, tense)) throw new LessonError(`I can't do the ${tense} yet`);
    const exceptions = IRREGULAR[this.base]?.[tense] ?? [];
    return SUBJECTS.map(({ subject, self, boot }, index) => {
      const form = exceptions[index] ?? join(this.#stem(tense, boot), ENDINGS[tense][this.group][index]);
      return [subject, this.reflexive ? `${self} ${form}` : form];
    });
  }

  #stem(tense, boot) {
    if (tense === "future") return FUTURE_STEMS[this.base] ?? this.base;
    const root = this.base.slice(0, -2);
    const change = tense === "present" && boot && STEM_CHANGES[this.base];
    return change ? root.replace(new RegExp(`${change[0]}(?=[^aeiou]*$)`), change[1]) : root;
  }
}
