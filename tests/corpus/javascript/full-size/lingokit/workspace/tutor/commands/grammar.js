import { LessonError, PERSONS, conjugate, fillIn, parseCloze, prompt } from "../../src/index.js";
import { SENTENCES } from "../course/sentences.js";
import { firstWord, listed, twoColumns } from "../view/text.js";

function current(context) {
  if (!context.exercise) throw new LessonError("start with gap");
  return context.exercise;
}

export const grammar = {
  verb: {
    usage: "verb INFINITIVE [TENSE]",
    about: "show the forms of a verb",
    run(_, rest) {
      const [infinitive, tense] = firstWord(rest);
      const forms = conjugate(infinitive, tense || undefined);
      return twoColumns(forms.map((form, person) => [PERSONS[person], form]));
    },
  },

  gap: {
    usage: "gap NUMBER|SENTENCE",
    about: "start a gap-fill exercise",
    run(context, rest) {
      const parts = parseCloze(SENTENCES[Number(rest) - 1] ?? rest);
      context.exercise = { parts, reveal: 0 };
      return [prompt(parts)];
    },
  },

  hint: {
    usage: "hint",
    about: "show one more letter",
    run(context) {
      const exercise = current(context);
      exercise.reveal += 1;
      return [prompt(exercise.parts, { reveal: exercise.reveal })];
    },
  },

  fill: {
    usage: "fill A, B, ...",
    about: "answer the exercise",
    run(context, rest) {
      const { right, total, missed, sentence } = fillIn(current(context).parts, rest.split(","));
      return [`${right}/${total}`, missed.length ? `Look again at ${listed(missed)}` : sentence];
    },
  },
};
