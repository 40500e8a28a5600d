import { GapText, Verb } from "../../lib/index.js";
import { SENTENCES } from "../course/sentences.js";
import { listed, twoColumns } from "../view/text.js";

const NOT_STARTED = ["Sorry: pick a sentence with gap first"];

function verb(_, rest) {
  const [infinitive, tense = "present"] = rest.toLowerCase().split(/\s+/);
  return twoColumns(new Verb(infinitive).forms(tense));
}

function gap(context, rest) {
  context.text = new GapText(/^\d+$/.test(rest) ? (SENTENCES[rest - 1] ?? "") : rest);
  return [context.text.question];
}

function hint({ text }) {
  return text ? [text.uncover().question] : NOT_STARTED;
}

function fill({ text }, rest) {
  if (!text) return NOT_STARTED;
  const results = text.check(rest.split(","));
  const wrong = results.flatMap((ok, index) => (ok ? [] : index + 1));
  const score = `${results.length - wrong.length}/${results.length}`;
  return [score, wrong.length ? `Look again at ${listed(wrong)}` : text.solution];
}

export const grammar = {
  verb: { usage: "verb INFINITIVE [TENSE]", about: "conjugate", run: verb },
  gap: { usage: "gap NUMBER|SENTENCE", about: "fill in the blanks", run: gap },
  hint: { usage: "hint", about: "uncover a letter", run: hint },
  fill: { usage: "fill A, B, ...", about: "hand in your answers", run: fill },
};
