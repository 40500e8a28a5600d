import { LessonError } from "../errors.js";
import { ENDINGS, FUTURE_STEMS, IRREGULAR, STEM_CHANGES } from "./tables.js";

export const PERSONS = ["yo", "tú", "él", "nosotros", "vosotros", "ellos"];
export const TENSES = Object.keys(ENDINGS);

const PRONOUNS = ["me", "te", "se", "nos", "os", "se"];
const BEFORE_E = { c: "qu", g: "gu", z: "c" };

function stemFor(verb, tense, person) {
  if (tense === "future") return FUTURE_STEMS[verb] ?? verb;
  const stem = verb.slice(0, -2);
  const stressed = person !== 3 && person !== 4;
  if (tense === "present" && stressed && STEM_CHANGES[verb]) {
    const [from, to] = STEM_CHANGES[verb];
    const at = stem.lastIndexOf(from);
    return stem.slice(0, at) + to + stem.slice(at + 1);
  }
  if (tense === "preterite" && person === 0 && verb.endsWith("ar")) {
    return stem.replace(/[cgz]$/, (letter) => BEFORE_E[letter]);
  }
  return stem;
}

/** The six forms of a verb, in the order of `PERSONS`. */
export function conjugate(infinitive, tense = "present") {
  const match = /^(.*(ar|er|ir))(se)?$/.exec(infinitive.toLowerCase());
  if (!match) throw new LessonError(`${infinitive} is not an infinitive`);
  if (!TENSES.includes(tense)) throw new LessonError(`unknown tense ${tense}`);
  const [, verb, group, reflexive] = match;
  return ENDINGS[tense][group].map((ending, person) => {
    const form = IRREGULAR[verb]?.[tense]?.[person] ?? stemFor(verb, tense, person) + ending;
    return reflexive ? `${PRONOUNS[person]} ${form}` : form;
  });
}
