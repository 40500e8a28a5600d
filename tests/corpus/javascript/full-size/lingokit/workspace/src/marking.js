const ARTICLE = /^(el|la|los|las) /;
const BEST_FIRST = ["correct", "accent", "article", "typo", "wrong"];

function tidy(text) {
  return text
    .normalize("NFC")
    .toLowerCase()
    .replace(/[¿?¡!.,]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

// The tilde stays: ñ is a letter of its own.
const unaccented = (text) => text.normalize("NFD").replace(/[\u0301\u0308]/g, "").normalize("NFC");

/** Edits between two strings, where swapping neighbours counts as one. */
export function editDistance(a, b) {
  const cost = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  for (let j = 1; j <= b.length; j++) cost[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const change = a[i - 1] === b[j - 1] ? 0 : 1;
      cost[i][j] = Math.min(cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change);
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.length][b.length];
}

function compare(given, expected) {
  if (given === expected) return "correct";
  const [x, y] = [given, expected].map(unaccented);
  if (x === y) return "accent";
  const [word, target] = [x, y].map((text) => text.replace(ARTICLE, ""));
  if (word === target) return "article";
  return target.length >= 5 && editDistance(word, target) === 1 ? "typo" : "wrong";
}

/**
 * Judge an answer. `accepted` may hold alternatives separated by "/".
 * @returns {{result: "correct" | "accent" | "article" | "typo" | "wrong", expected: string}}
 */
export function mark(given, accepted) {
  return accepted
    .split("/")
    .map((option) => ({ result: compare(tidy(given), tidy(option)), expected: option.trim() }))
    .sort((a, b) => BEST_FIRST.indexOf(a.result) - BEST_FIRST.indexOf(b.result))[0];
}
