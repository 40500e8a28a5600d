import { CompetitionError, isPlayed, outcomeFor, playedInOrder, standings } from "../../lib/index.js";
import { html } from "../html.js";
import { TABLE_RULES } from "../rules.js";
import { badge, listing, matchCount, ordinal } from "../widgets.js";

const line = (match, team) => [badge(team(match.home)), match.score?.join("-") ?? "v", badge(team(match.away))];

function longestRun(items, test) {
  let best = 0;
  let current = 0;
  for (const item of items) {
    current = test(item) ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return best;
}

function outcomes(season, id) {
  return playedInOrder(season.matches)
    .map((match) => outcomeFor(match, id))
    .filter(Boolean);
}

export function homePage({ season, team }) {
  const latest = Math.max(0, ...season.matches.filter(isPlayed).map((match) => match.round));
  const round = (number) => season.matches.filter((match) => match.round === number).map((match) => line(match, team));
  return {
    title: latest ? `After round ${latest}` : "A new season",
    content: html`
      <h2>Results</h2>
      ${listing(["Home", "", "Away"], round(latest))}
      <h2>Next Sunday</h2>
      ${listing(["Home", "", "Away"], round(latest + 1))}
    `,
  };
}

export function clubPage({ season, team }, query) {
  const club = team(query.get("id"));
  if (!club) throw new CompetitionError("No such club");
  const { position } = standings(season.teams, season.matches, TABLE_RULES).find((row) => row.team === club.id);
  const games = outcomes(season, club.id);
  const form = games.slice(-5).map((game) => game.result[0].toUpperCase());
  const rows = games.map((game) => [badge(team(game.opponent)), game.atHome ? "H" : "A", `${game.scored}-${game.conceded}`]);
  return {
    title: club.name,
    content: html`
      <p>${ordinal(position)} in the league. Home matches at ${club.ground ?? "a ground to be arranged"}.</p>
      <p>Form: ${form.join(" ") || "no matches yet"}</p>
      ${listing(["Against", "Venue", "Score"], rows)}
    `,
  };
}

export function recordsPage({ season, team }) {
  const margin = (match) => Math.abs(match.score[0] - match.score[1]);
  const biggest = season.matches.filter(isPlayed).sort((a, b) => margin(b) - margin(a));
  const runs = season.teams.map((club) => {
    const games = outcomes(season, club.id);
    return [
      badge(club),
      matchCount(longestRun(games, (game) => game.result !== "lost")),
      games.filter((game) => game.conceded === 0).length,
    ];
  });
  return {
    title: "Records",
    content: html`
      <h2>Biggest wins</h2>
      ${listing(["Home", "", "Away"], biggest.slice(0, 3).map((match) => line(match, team)))}
      <h2>Runs</h2>
      ${listing(["Club", "Unbeaten", "Clean sheets"], runs)}
    `,
  };
}
