import { RuleError } from "../../src/index.js";
import { html } from "../html.js";
import { clubLink } from "./common.js";

function pair(text = "") {
  const numbers = text.split("-").map((part) => Number.parseInt(part, 10));
  if (numbers.length !== 2 || numbers.some(Number.isNaN)) {
    throw new RuleError("bad-score", `Could not read "${text}"`);
  }
  return numbers;
}

function stageName(left) {
  if (left === 0) return "Final";
  return left === 1 ? "Semi-finals" : `Last ${2 ** (left + 1)}`;
}

function tieItem(tie, clubs) {
  const [home, away] = tie.teams.map((id) => clubLink(clubs.get(id)));
  return html`<li data-item>
    <code>${tie.code}</code> ${home} <b>${tie.goals?.join("-") ?? "v"}</b> ${away}
    ${tie.shootout && html`<small>${tie.shootout.join("-")} on penalties</small>`}
  </li>`;
}

export default {
  path: /^\/cup$/,
  title: "Knockout cup",
  submit({ bracket }, form) {
    bracket.play(form.tie, pair(form.score), form.penalties ? pair(form.penalties) : null);
  },
  render({ bracket, clubs }) {
    const columns = [];
    for (let stage = 1; stage <= bracket.stages; stage++) {
      columns.push(html`<div>
        <h2>${stageName(bracket.stages - stage)}</h2>
        <ol>
          ${bracket.tiesAt(stage).map((tie) => tieItem(tie, clubs))}
        </ol>
      </div>`);
    }
    return html`
      <div class="bracket">${columns}</div>
      ${bracket.winner && html`<p>Winners: ${clubLink(clubs.get(bracket.winner))}</p>`}
      <form method="post">
        <input name="tie" placeholder="Tie" aria-label="Tie" />
        <input name="score" placeholder="2-1" aria-label="Score" />
        <input name="penalties" placeholder="Penalties" aria-label="Penalties" />
        <button>Enter result</button>
      </form>
    `;
  },
};
