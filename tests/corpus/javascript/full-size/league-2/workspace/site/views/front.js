import { html } from "../html.js";
import { clubLink } from "./common.js";

function headline(result, clubs) {
  const [first, second] = result.sides.toSorted((a, b) => b[1] - a[1]);
  const margin = first[1] - first[2];
  const verb = margin === 0 ? "share the points with" : margin === 1 ? "edge past" : margin < 4 ? "beat" : "overwhelm";
  return html`${clubLink(clubs.get(first[0]))} ${verb} ${clubLink(clubs.get(second[0]))}, ${first[1]}-${first[2]}`;
}

export default {
  path: /^\/$/,
  title: "Latest",
  render({ results, clubs }) {
    const goals = results.reduce((sum, result) => sum + result.homeGoals + result.awayGoals, 0);
    const recent = results.slice(-Math.floor(clubs.size / 2)).reverse();
    return html`
      <ul>
        ${recent.map((result) => html`<li>${headline(result, clubs)}</li>`)}
      </ul>
      <p>${goals} goals in ${results.length} matches so far.</p>
    `;
  },
};
