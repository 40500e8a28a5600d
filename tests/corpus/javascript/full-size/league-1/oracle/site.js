import path from "node:path";
import url from "node:url";

const { createSite } = await import(url.pathToFileURL(path.join(process.cwd(), "site/app.js")).href);

const words = (markup) => markup.replace(/<[^>]+>/g, " ").replace(/\s+/g, " ").trim();

/** "A 2-1 B" is a played match and "A v B" one still to come. Cards follow: "A 1-0 B A7y B4r". */
function match(line, i) {
  const [home, score, away, ...cards] = line.split(" ");
  return {
    round: i + 1,
    home,
    away,
    score: score === "v" ? null : score.split("-").map(Number),
    cards: cards.map((c) => ({ team: c[0], shirt: Number(c.slice(1, -1)), colour: c.endsWith("y") ? "yellow" : "red" })),
  };
}

export function season(letters, lines = [], extra = {}) {
  const teams = [...letters].map((id) => ({ id, name: id, ...extra[id] }));
  const site = createSite({ name: "Test league", teams, matches: lines.map(match), cup: { entrants: [...letters], scores: {} } });
  return {
    post: (target, form) => site.post(target, form),
    items(target) {
      const { body } = site.get(target);
      return [...body.matchAll(/<(tr|li)[^>]* data-item[^>]*>(.*?)<\/\1>/gs)].map((found) => words(found[2]));
    },
    text: (target) => words(site.get(target).body),
  };
}
