import { LessonError } from "../src/index.js";
import { clock } from "./commands/clock.js";
import { extras } from "./commands/extras.js";
import { grammar } from "./commands/grammar.js";
import { progress } from "./commands/progress.js";
import { reading } from "./commands/reading.js";
import { vocabulary } from "./commands/vocabulary.js";
import { twoColumns } from "./view/text.js";

const COMMANDS = { ...vocabulary, ...grammar, ...progress, ...reading, ...clock, ...extras };

/** A session. `send` takes a line as typed and returns the lines to show. */
export function createTutor({ today, saved = {} }) {
  const state = { memories: {}, history: {}, ...structuredClone(saved) };
  const context = { state, today, exercise: null, game: null };

  function send(line) {
    const [, name, rest] = /^(\S*)\s*(.*)$/s.exec(line.trim());
    if (name === "") return [];
    if (name === "help") return twoColumns(Object.values(COMMANDS).map(({ usage, about }) => [usage, about]));
    if (!Object.hasOwn(COMMANDS, name)) return [`Sorry: I don't know "${name}"`];
    try {
      return COMMANDS[name].run(context, rest);
    } catch (error) {
      if (error instanceof LessonError) return [`Sorry: ${error.message}`];
      throw error;
    }
  }

  return { send, snapshot: () => structuredClone(state) };
}
