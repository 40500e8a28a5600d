import { playedInOrder } from "./matches.js";

const DEFAULTS = { start: 1500, k: 32, homeAdvantage: 0 };

export function expectedScore(rating, opponent) {
  return 1 / (1 + 10 ** ((opponent - rating) / 400));
}

function marginWeight(goals) {
  if (goals <= 1) return 1;
  if (goals === 2) return 1.5;
  return (11 + goals) / 8;
}

/** Replays the season. Best first, each with its rating after every match. */
export function rate(teams, matches, options = {}) {
  const { start, k, homeAdvantage } = { ...DEFAULTS, ...options };
  const history = new Map(teams.map((team) => [team.id, [team.rating ?? start]]));

  for (const { home, away, score } of playedInOrder(matches)) {
    const hosts = history.get(home);
    const visitors = history.get(away);
    const margin = score[0] - score[1];
    const actual = (Math.sign(margin) + 1) / 2;
    const expected = expectedScore(hosts.at(-1) + homeAdvantage, visitors.at(-1));
    const swing = k * marginWeight(Math.abs(margin)) * (actual - expected);
    hosts.push(hosts.at(-1) + swing);
    visitors.push(visitors.at(-1) - swing);
  }

  return [...history]
    .map(([team, values]) => ({ team, rating: values.at(-1), history: values }))
    .sort((a, b) => b.rating - a.rating);
}
