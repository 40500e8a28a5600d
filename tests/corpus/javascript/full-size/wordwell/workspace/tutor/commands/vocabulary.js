import { Grade } from "../../lib/index.js";
import { firstWord, inDays, twoColumns } from "../view/text.js";

const OPENERS = {
  [Grade.ACCENT]: "Mind the accent",
  [Grade.ARTICLE]: "Mind the article",
  [Grade.CLOSE]: "Nearly",
  [Grade.WRONG]: "No",
};

function due({ deck, today }) {
  const lines = deck.session(today()).map((card) => card.id + (card.isNew ? " (new)" : ""));
  return lines.length ? lines : ["All done for today"];
}

function say({ quiz }, rest) {
  const { grade, model } = quiz.answer(...firstWord(rest));
  return [grade === Grade.EXACT ? "Correct" : `${OPENERS[grade]}: ${model}`];
}

function rate({ deck, today }, rest) {
  const card = deck.rate(...firstWord(rest), today());
  return [`${card.id}: ${inDays(card.interval)} (ease ${card.ease}%)`];
}

function recap({ quiz }) {
  if (quiz.mistakes.length === 0) return ["No mistakes this session"];
  return twoColumns(quiz.mistakes.map(({ given, model }) => [given, model]));
}

export const vocabulary = {
  due: { usage: "due", about: "what to study next", run: due },
  say: { usage: "say WORD ANSWER", about: "translate a word", run: say },
  rate: { usage: "rate WORD RATING", about: "again, hard, good or easy", run: rate },
  recap: { usage: "recap", about: "go over this session's mistakes", run: recap },
};
