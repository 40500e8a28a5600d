import { LessonError, pluralOf } from "../../src/index.js";
import { PASSAGES } from "../course/passages.js";
import { WORDS } from "../course/words.js";
import { plural, twoColumns } from "../view/text.js";

const GLOSSARY = new Map(
  WORDS.flatMap((word) =>
    word.es.split("/").map((form) => [form.trim().replace(/^(el|la) |[¡!]/g, ""), word.id]),
  ),
);

function passage(text) {
  const found = PASSAGES[Number(text || 1) - 1];
  if (!found) throw new LessonError(`choose a passage from 1 to ${PASSAGES.length}`);
  return found;
}

const tokens = (lines) => lines.join(" ").toLowerCase().match(/\p{L}+/gu) ?? [];

function annotate(lines, memories) {
  const notes = [];
  const body = lines.map((line) =>
    line.replace(/\p{L}+/gu, (word) => {
      const id = GLOSSARY.get(word.toLowerCase());
      if (!id || memories[id]?.run > 1) return word;
      if (!notes.includes(id)) notes.push(id);
      return `${word}[${notes.indexOf(id) + 1}]`;
    }),
  );
  return { body, notes };
}

export const reading = {
  read: {
    usage: "read N",
    about: "a short text, with notes on words you don't know yet",
    run({ state }, rest) {
      const { title, lines } = passage(rest);
      const { body, notes } = annotate(lines, state.memories);
      const footer = notes.map((id, index) => `[${index + 1}] ${id}`).join("  ");
      return [title.toUpperCase(), ...body, ...(footer ? ["", footer] : [])];
    },
  },

  texts: {
    usage: "texts",
    about: "the passages, easiest first",
    run({ state }) {
      const rows = PASSAGES.map(({ title, lines }, index) => {
        const ids = new Set(tokens(lines).map((token) => GLOSSARY.get(token)).filter(Boolean));
        const unseen = [...ids].filter((id) => !state.memories[id]).length;
        return { name: `${index + 1}. ${title}`, length: tokens(lines).length, unseen };
      });
      rows.sort((a, b) => a.unseen - b.unseen);
      return twoColumns(rows.map((row) => [row.name, `${plural(row.length, "word")}, ${row.unseen} new`]));
    },
  },

  many: {
    usage: "many NOUN",
    about: "make a noun plural",
    run(_, rest) {
      if (!rest) throw new LessonError("give me a noun, such as la estación");
      return [pluralOf(rest)];
    },
  },
};
