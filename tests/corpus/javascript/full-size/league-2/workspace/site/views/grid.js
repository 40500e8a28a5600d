import { html } from "../html.js";
import { clubLink, row, sheet } from "./common.js";

export default {
  path: /^\/grid$/,
  title: "Results grid",
  render({ clubs, results }) {
    const everyone = [...clubs.values()].sort((a, b) => a.name.localeCompare(b.name));
    const cell = (home, away) => {
      if (home === away) return "×";
      return results.filter((result) => result.home === home.id && result.away === away.id).join(", ");
    };
    const rows = everyone.map((home) => row(clubLink(home), ...everyone.map((away) => cell(home, away))));
    return html`
      ${sheet(["Home \\ Away", ...everyone.map((club) => club.id)], rows)}
      <p><a download="results.csv" href="data:text/csv,${encodeURIComponent(asCsv(results, clubs))}">Download</a></p>
    `;
  },
};

function asCsv(results, clubs) {
  const quote = (text) => (/[",]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = results.map((result) =>
    [quote(clubs.get(result.home).name), result.homeGoals, result.awayGoals, quote(clubs.get(result.away).name)].join(","),
  );
  return ["home,for,against,away", ...lines].join("\r\n");
}
