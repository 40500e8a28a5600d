import { Deck, LessonError, Quiz } from "../lib/index.js";
import { extras } from "./commands/extras.js";
import { grammar } from "./commands/grammar.js";
import { progress } from "./commands/progress.js";
import { talk } from "./commands/talk.js";
import { vocabulary } from "./commands/vocabulary.js";
import { teacher } from "./course/teacher.js";
import { WORDS } from "./course/words.js";
import { Habit } from "./habit.js";
import { firstWord, twoColumns } from "./view/text.js";

const commands = new Map([vocabulary, grammar, progress, talk, extras].flatMap(Object.entries));

commands.set("help", {
  usage: "help",
  about: "this list",
  run: () => twoColumns([...commands.values()].map((command) => [command.usage, command.about])),
});

export function createTutor({ today, saved = {} }) {
  const deck = new Deck(WORDS.map((word) => word.id), saved.cards);
  const quiz = new Quiz(Object.fromEntries(WORDS.map((word) => [word.id, word.es])), { judge: teacher });
  const habit = new Habit(saved.habit);
  deck.addEventListener("review", (event) => habit.tick(event.day));
  const context = { deck, quiz, habit, today };

  return {
    send(line) {
      const [name, rest] = firstWord(line.trim());
      if (!name) return [];
      try {
        return commands.get(name)?.run(context, rest.trim()) ?? [`Sorry: try help`];
      } catch (error) {
        if (!(error instanceof LessonError)) throw error;
        return [`Sorry: ${error.message}`];
      }
    },
    snapshot: () => ({ cards: deck.toJSON(), habit: { ...habit } }),
  };
}
