import { addDays, daysBetween, streak } from "../../src/index.js";
import { TOPICS, WORDS } from "../course/words.js";
import { meter, plural, twoColumns } from "../view/text.js";

const SHADES = ["·", "░", "▒", "▓", "█"];

function standing(memory) {
  if (!memory) return "unseen";
  return memory.interval >= 21 ? "known" : "learning";
}

export const progress = {
  streak: {
    usage: "streak",
    about: "days in a row",
    run({ state, today }) {
      const { current, best, freezes, toGo } = streak(state.history, today());
      return [
        `Streak ${current}, best ${best}, ${plural(freezes, "freeze")}`,
        toGo ? `${plural(toGo, "review")} to go today` : "Goal met",
      ];
    },
  },

  topics: {
    usage: "topics",
    about: "how far you are in each topic",
    run({ state }) {
      const rows = TOPICS.map((topic) => {
        const words = WORDS.filter((word) => word.topic === topic);
        const known = words.filter((word) => standing(state.memories[word.id]) === "known").length;
        return [topic, `${meter(known / words.length)} ${known}/${words.length}`];
      });
      return twoColumns(rows);
    },
  },

  trouble: {
    usage: "trouble",
    about: "the words you forget most",
    run({ state, today }) {
      const worst = Object.entries(state.memories)
        .filter(([, memory]) => memory.lapses > 0)
        .sort(([, a], [, b]) => b.lapses - a.lapses || a.ease - b.ease)
        .slice(0, 5);
      if (worst.length === 0) return ["Nothing forgotten so far"];
      return twoColumns(
        worst.map(([id, memory]) => {
          const late = daysBetween(memory.due, today());
          return [id, plural(memory.lapses, "slip") + (late > 0 ? `, ${plural(late, "day")} late` : "")];
        }),
      );
    },
  },

  month: {
    usage: "month",
    about: "your last thirty days",
    run({ state, today }) {
      const counts = Array.from({ length: 30 }, (_, n) => state.history[addDays(today(), n - 29)] ?? 0);
      const busiest = Math.max(1, ...counts);
      const strip = counts.map((count) => SHADES[Math.ceil((count / busiest) * 4)]).join("");
      return [strip, plural(counts.reduce((a, b) => a + b), "review")];
    },
  },
};
