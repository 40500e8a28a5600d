import { RuleError } from "../../src/index.js";
import { html } from "../html.js";
import { clubLink, row, sheet } from "./common.js";

function average(games, pick) {
  if (games.length === 0) return "-";
  return (games.reduce((sum, game) => sum + pick(game), 0) / games.length).toFixed(2);
}

export default {
  path: /^\/clubs\/(\w+)$/,
  title: "Club",
  render({ clubs }, { params: [id] }) {
    const club = clubs.get(id);
    if (!club) throw new RuleError("unknown-team", `We have no club called ${id}`);
    const byVenue = ["home", "away"].map((venue) => {
      const games = club.diary.filter((game) => game.venue === venue);
      return row(
        venue,
        games.length,
        average(games, (game) => game.ours),
        average(games, (game) => game.theirs),
      );
    });
    const diary = club.diary.map((game) => row(clubLink(game.against), game.venue, `${game.ours}-${game.theirs}`));
    return html`
      <h2>${club.name}</h2>
      <p>${club.ground}</p>
      ${sheet(["Venue", "Played", "Scored a game", "Let in a game"], byVenue)}
      ${sheet(["Opponents", "Venue", "Score"], diary)}
    `;
  },
};
