const WORDS = {
  draw: "turn the stock (or just press Enter)",
  undo: "take a move back",
  redo: "play it again",
  hint: "ask for a move",
  tidy: "send home the cards that are no longer needed",
  recap: "what has happened so far",
  share: "print the position as JSON",
  restart: "the same deal from the top",
  help: "this list",
};

const SHORT = { "": "draw", d: "draw", u: "undo", r: "redo", h: "hint", "?": "help" };
const PILE = /^(w|t[1-7]|f[cdhs]?)$/;

export const HELP = [
  "FROM TO   move cards, such as `w t3`, `t3 f` or `5 2`",
  ...Object.entries(WORDS).map(([word, meaning]) => word.padEnd(10) + meaning),
].join("\n");

function distance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, n) => n);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      next[j] = Math.min(next[j - 1] + 1, row[j] + 1, row[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
    }
    row = next;
  }
  return row[b.length];
}

export function parseCommand(line) {
  const text = line.trim().toLowerCase();
  const name = Object.hasOwn(SHORT, text) ? SHORT[text] : text;
  if (Object.hasOwn(WORDS, name)) return { name };

  const piles = text.split(/\s+/).map((word) => (/^[1-7]$/.test(word) ? `t${word}` : word));
  if (piles.length <= 2 && piles.every((pile) => PILE.test(pile))) {
    return { name: "move", from: piles[0], to: piles[1] ?? "f" };
  }

  const [nearest] = Object.keys(WORDS).sort((a, b) => distance(text, a) - distance(text, b));
  return { name: "unknown", nearest: distance(text, nearest) <= 2 ? nearest : null };
}
