import { Schedule } from "../../src/index.js";
import { html } from "../html.js";
import { clubLink, row, sheet } from "./common.js";

export default {
  path: /^\/draw$/,
  title: "Fixture draw",
  render({ clubs }, { query }) {
    const meetings = [1, 2, 3, 4].find((count) => String(count) === query.get("legs")) ?? 1;
    const schedule = new Schedule([...clubs.values()], { meetings });
    const rows = Array.from(schedule, ({ round, home, away }) =>
      away ? row(round, clubLink(home), "v", clubLink(away)) : row(round, clubLink(home), "rest"),
    );
    return html`
      <form>
        <label>Meetings <input name="legs" type="number" min="1" max="4" value="${meetings}" /></label>
        <button>Draw</button>
      </form>
      ${sheet(["Week", "Home", "", "Away"], rows)}
    `;
  },
};
