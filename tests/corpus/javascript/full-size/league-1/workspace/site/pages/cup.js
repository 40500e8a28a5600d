import { CompetitionError } from "../../lib/index.js";
import { html } from "../html.js";
import { badge } from "../widgets.js";

const STAGES = ["Final", "Semi-finals", "Quarter-finals"];

function scoreline(result) {
  if (!result) return "v";
  const pens = result.penalties ? ` (${result.penalties.join("-")} pens)` : "";
  return result.score.join("-") + pens;
}

function readScore(text) {
  const found = /^\s*(\d+)\s*[-:]\s*(\d+)\s*$/.exec(text ?? "");
  if (!found) throw new CompetitionError("Write a score like 2-1");
  return [Number(found[1]), Number(found[2])];
}

export function cupPage({ cup, team }) {
  const stages = cup.rounds.map(
    (ties, i, all) => html`<section>
      <h2>${STAGES[all.length - 1 - i] ?? `Round ${i + 1}`}</h2>
      <ul>
        ${ties.map(
          (tie) => html`<li data-item>
            <small>${tie.id}</small> ${badge(team(tie.home))} ${scoreline(tie.result)} ${badge(team(tie.away))}
          </li>`,
        )}
      </ul>
    </section>`,
  );
  return {
    title: "Challenge Cup",
    content: html`
      ${cup.champion && html`<p class="winners">Winners: ${badge(team(cup.champion))}</p>`}
      <div class="bracket">${stages}</div>
      <form method="post" action="/cup">
        <label>Tie <input name="tie" size="4" required /></label>
        <label>Score <input name="score" size="5" required /></label>
        <label>Penalties <input name="penalties" size="5" /></label>
        <button>Save</button>
      </form>
    `,
  };
}

export function saveCupScore({ cup }, form) {
  cup.record(form.tie, {
    score: readScore(form.score),
    penalties: form.penalties ? readScore(form.penalties) : undefined,
  });
}
