import { LessonError, numberInWords, syllables } from "../../lib/index.js";
import { WORDS } from "../course/words.js";
import { plural, twoColumns } from "../view/text.js";

const LETTERS = "abcdef";

function shuffled(items) {
  const copy = [...items];
  for (let i = copy.length - 1; i > 0; i--) {
    const j = Math.floor(Math.random() * (i + 1));
    [copy[i], copy[j]] = [copy[j], copy[i]];
  }
  return copy;
}

function deal(topic) {
  const pool = WORDS.filter((word) => !topic || word.topic === topic);
  if (pool.length === 0) throw new LessonError(`no topic called ${topic}`);
  const left = shuffled(pool).slice(0, LETTERS.length);
  return { left, right: shuffled(left) };
}

export const extras = {
  number: {
    usage: "number N",
    about: "spell out a number",
    run: (_, rest) => [numberInWords(Number(rest))],
  },

  stress: {
    usage: "stress PHRASE",
    about: "show how to say something",
    run(_, rest) {
      const spoken = rest.split(/\s+/).map((word) => {
        const { parts, stress } = syllables(word);
        return parts.map((part, index) => (index === stress ? part.toUpperCase() : part)).join("-");
      });
      return [spoken.join(" ")];
    },
  },

  pairs: {
    usage: "pairs [TOPIC]",
    about: "play a matching game",
    run(context, topic) {
      const { left, right } = (context.game = deal(topic));
      return twoColumns(left.map((word, i) => [`${i + 1}. ${word.id}`, `${LETTERS[i]}. ${right[i].es}`]));
    },
  },

  match: {
    usage: "match 1c 2a ...",
    about: "answer the matching game",
    run({ game }, rest) {
      if (!game) throw new LessonError("start with pairs");
      const found = new Set();
      for (const [, number, letter] of rest.matchAll(/([1-6])\s*([a-f])/g)) {
        if (game.left[number - 1] === game.right[LETTERS.indexOf(letter)]) found.add(number);
      }
      return [`${plural(found.size, "pair")} out of ${game.left.length}`];
    },
  },

  flashcards: {
    usage: "flashcards",
    about: "the word list, tab-separated for printing",
    run: () => WORDS.toSorted((a, b) => a.id.localeCompare(b.id)).map((word) => `${word.id}\t${word.es}`),
  },
};
