import { rate, roundRobin, standings, suspensions } from "../../lib/index.js";
import { html } from "../html.js";
import { CARD_RULES, PROMOTION_PLACES, RATING_RULES, TABLE_RULES } from "../rules.js";
import { badge, listing, matchCount, signed, sparkline } from "../widgets.js";

const CAUSES = {
  accumulation: "bookings",
  "second-yellow": "two yellows",
  red: "sent off",
};

export function standingsPage({ season, team }) {
  const rows = standings(season.teams, season.matches, TABLE_RULES).map((row) => [
    row.position,
    badge(team(row.team)),
    row.played,
    row.won,
    row.drawn,
    row.lost,
    signed(row.difference),
    row.points,
  ]);
  const docked = season.teams.filter((club) => club.deducted);
  return {
    title: "Standings",
    content: html`
      ${listing(["", "Club", "P", "W", "D", "L", "GD", "Pts"], rows, (i) => (i < PROMOTION_PLACES ? "promoted" : ""))}
      ${docked.map((club) => html`<p><small>${club.name}: ${club.deducted} deducted.</small></p>`)}
    `,
  };
}

export function drawPage({ season, team }, query) {
  const legs = query.get("legs") === "2" ? 2 : 1;
  const ids = season.teams.map((club) => club.id);
  const rows = [];
  for (const round of roundRobin(ids, { legs })) {
    for (const game of round.games) rows.push([round.number, badge(team(game.home)), "v", badge(team(game.away))]);
    if (round.resting) rows.push([round.number, badge(team(round.resting)), "rest", ""]);
  }
  return {
    title: "Next season's draw",
    content: html`
      <p><a href="/draw">Play once</a> or <a href="/draw?legs=2">home and away</a></p>
      ${listing(["Round", "Home", "", "Away"], rows)}
    `,
  };
}

export function ratingsPage({ season, team }) {
  const rows = rate(season.teams, season.matches, RATING_RULES).map((entry) => [
    badge(team(entry.team)),
    Math.round(entry.rating),
    sparkline(entry.history),
  ]);
  return { title: "Ratings", content: listing(["Club", "Rating", "Trend"], rows) };
}

export function disciplinePage({ season, team }) {
  const rows = suspensions(season.matches, CARD_RULES).map((ban) => [
    badge(team(ban.team)),
    `No. ${ban.shirt}`,
    matchCount(ban.remaining),
    CAUSES[ban.cause],
  ]);
  return {
    title: "Suspended players",
    content: rows.length ? listing(["Club", "Player", "To serve", "For"], rows) : html`<p>Everyone is available.</p>`,
  };
}
