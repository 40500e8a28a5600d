import { expectedScore, isPlayed, rate, validate } from "../../lib/index.js";
import { html } from "../html.js";
import { appoint, feeFor } from "../officials.js";
import { RATING_RULES } from "../rules.js";
import { badge, listing } from "../widgets.js";

const pounds = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" });

export function refereesPage({ season, team }) {
  const rows = appoint(season.matches)
    .filter(({ match }) => !isPlayed(match))
    .map(({ match, official }) => [
      match.round,
      badge(team(match.home)),
      badge(team(match.away)),
      official?.badge ?? "Home club to provide",
      official ? pounds.format(feeFor(official) / 2) : "",
    ]);
  return {
    title: "Referees",
    content: html`
      <p>Each club pays half the fee, in cash, before kick-off.</p>
      ${listing(["Round", "Home", "Away", "Referee", "Each pays"], rows)}
    `,
  };
}

export function fairPlayPage({ season }) {
  const cards = season.matches.flatMap((match) => match.cards ?? []);
  const rows = season.teams
    .map((club) => {
      const count = (colour) => cards.filter((card) => card.team === club.id && card.colour === colour).length;
      return { club, yellows: count("yellow"), reds: count("red") };
    })
    .map((entry) => ({ ...entry, marks: entry.yellows + entry.reds * 3 }))
    .sort((a, b) => a.marks - b.marks)
    .map(({ club, yellows, reds, marks }) => [badge(club), yellows, reds, marks]);
  return { title: "Fair play award", content: listing(["Club", "Yellow", "Red", "Marks"], rows) };
}

export function tipsPage({ season, team }) {
  const ratings = new Map(rate(season.teams, season.matches, RATING_RULES).map((entry) => [entry.team, entry.rating]));
  const rows = season.matches
    .filter((match) => !isPlayed(match))
    .map((match) => {
      const share = expectedScore(ratings.get(match.home) + RATING_RULES.homeAdvantage, ratings.get(match.away));
      const tip = share > 0.58 ? "Home win" : share < 0.45 ? "Away win" : "Draw";
      return [badge(team(match.home)), badge(team(match.away)), tip];
    });
  return { title: "The groundsman's tips", content: listing(["Home", "Away", "Tip"], rows) };
}

export function checkPage({ season }) {
  const problems = validate(season.teams, season.matches);
  return {
    title: "Data check",
    content: problems.length
      ? html`<ul>
          ${problems.map((problem) => html`<li>${problem}</li>`)}
        </ul>`
      : html`<p>The season file is in order.</p>`,
  };
}
