export const Grade = Object.freeze({
  EXACT: "exact",
  ACCENT: "accent",
  ARTICLE: "article",
  CLOSE: "close",
  WRONG: "wrong",
});

const normalise = (text) => text.toLowerCase().replace(/\p{P}/gu, "").trim().split(/\s+/).join(" ");
const stripMarks = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");

function levenshtein(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length];
}

/** Overlooks case and punctuation, and tells small slips from wrong answers. */
export function lenientJudge(given, solution, { articles = ["el", "la", "los", "las"], tolerance = 0.2 } = {}) {
  const noun = (text) => text.split(" ").filter((word, i) => i > 0 || !articles.includes(word)).join(" ");
  const options = solution.split("/").map((option) => option.trim());
  const checks = [
    [Grade.EXACT, (a, b) => a === b],
    [Grade.ACCENT, (a, b) => stripMarks(a) === stripMarks(b)],
    [Grade.ARTICLE, (a, b) => noun(a) === noun(b)],
    [Grade.CLOSE, (a, b) => levenshtein(noun(a), noun(b)) <= noun(b).length * tolerance],
  ];
  for (const [grade, passes] of checks) {
    const model = options.find((option) => passes(normalise(given), normalise(option)));
    if (model) return { grade, model };
  }
  return { grade: Grade.WRONG, model: options[0] };
}
