import { addDays } from "../../lib/index.js";
import { TOPICS, WORDS } from "../course/words.js";
import { inDays, meter, plural, twoColumns } from "../view/text.js";

function streak({ habit, today }) {
  habit.rollTo(today());
  return [
    `Streak ${habit.run}, best ${habit.record}, ${plural(habit.spare, "freeze")}`,
    habit.left > 0 ? `${plural(habit.left, "review")} to go today` : "Goal met",
  ];
}

function topics({ deck }) {
  return twoColumns(
    TOPICS.map((topic) => {
      const cards = WORDS.filter((word) => word.topic === topic).map((word) => deck.card(word.id));
      const strength = cards.reduce((sum, card) => sum + Math.min(1, card.interval / 21), 0);
      return [topic, meter(strength / cards.length)];
    }),
  );
}

function ahead({ deck, today }) {
  const rows = [];
  for (let days = 1; days <= 7; days++) {
    const count = deck.cards.filter((card) => card.due === addDays(today(), days)).length;
    if (count) rows.push([inDays(days), plural(count, "word")]);
  }
  return rows.length ? twoColumns(rows) : ["A quiet week ahead"];
}

export const progress = {
  streak: { usage: "streak", about: "your run of days", run: streak },
  topics: { usage: "topics", about: "strength by topic", run: topics },
  ahead: { usage: "ahead", about: "reviews coming this week", run: ahead },
};
