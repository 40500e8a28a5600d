import { html } from "../html.js";
import { clubLink, meter } from "./common.js";

function verdict(chance, home, away) {
  if (chance > 0.7) return `${home.name} should have too much at ${home.ground}.`;
  if (chance > 0.55) return `${home.name} have the edge.`;
  if (chance > 0.45) return "Too close to call.";
  return `${away.name} travel as favourites.`;
}

export default {
  path: /^\/preview$/,
  title: "This weekend",
  render({ upcoming, clubs, elo }) {
    const next = upcoming.filter((match) => match.round === upcoming[0].round);
    if (next.length === 0) return html`<p>The season is over.</p>`;
    return next.map((match) => {
      const home = clubs.get(match.home);
      const away = clubs.get(match.away);
      const chance = elo.chance(home.id, away.id);
      return html`<article>
        <h2>${clubLink(home)} v ${clubLink(away)}</h2>
        <p>${meter(chance)} ${verdict(chance, home, away)}</p>
        <p>Form: ${home.form || "-"} against ${away.form || "-"}</p>
      </article>`;
    });
  },
};
