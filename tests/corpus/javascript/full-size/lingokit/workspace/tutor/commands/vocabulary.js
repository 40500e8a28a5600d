import { freshMemory, mark, review, studyQueue } from "../../src/index.js";
import { WORDS, wordFor } from "../course/words.js";
import { firstWord, inDays } from "../view/text.js";

const FEEDBACK = {
  correct: () => "Correct",
  accent: (expected) => `Mind the accent: ${expected}`,
  article: (expected) => `Mind the article: ${expected}`,
  typo: (expected) => `Nearly: ${expected}`,
  wrong: (expected) => `No: ${expected}`,
};

export const vocabulary = {
  due: {
    usage: "due",
    about: "words to study now",
    run({ state, today }) {
      const ids = WORDS.map((word) => word.id);
      const queue = studyQueue(ids, state.memories, today());
      if (queue.length === 0) return ["All done for today"];
      return queue.map((id) => (state.memories[id] ? id : `${id} (new)`));
    },
  },

  say: {
    usage: "say WORD ANSWER",
    about: "give the Spanish for a word",
    run(_, rest) {
      const [id, answer] = firstWord(rest);
      const { result, expected } = mark(answer, wordFor(id).es);
      return [FEEDBACK[result](expected)];
    },
  },

  rate: {
    usage: "rate WORD again|hard|good|easy",
    about: "say how well you knew it",
    run({ state, today }, rest) {
      const [id, rating] = firstWord(rest);
      const word = wordFor(id);
      const day = today();
      const memory = review(state.memories[word.id] ?? freshMemory(), rating, day);
      state.memories[word.id] = memory;
      state.history[day] = (state.history[day] ?? 0) + 1;
      return [`${word.id}: ${inDays(memory.interval)} (ease ${memory.ease}%)`];
    },
  },
};
