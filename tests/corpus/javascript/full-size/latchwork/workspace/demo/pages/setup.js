import { lintSite } from "../../src/index.js";
import { site } from "../site.js";
import { html } from "./html.js";

const WEEK = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const capital = (word) => word[0].toUpperCase() + word.slice(1);

function dayRanges(days) {
  const runs = [];
  for (const [index, day] of WEEK.entries()) {
    if (!days.includes(day)) continue;
    if (days.includes(WEEK[index - 1])) runs.at(-1).push(day);
    else runs.push([day]);
  }
  return runs
    .map((run) => (run.length > 2 ? `${capital(run[0])} to ${capital(run.at(-1))}` : run.map(capital).join(", ")))
    .join(", ");
}

function grantInWords({ door, hours }) {
  const where = door === "*" ? "every door" : door;
  if (!hours) return `${where}, at any time`;
  const overnight = hours.to < hours.from ? " the next morning" : "";
  return `${where}, ${dayRanges(hours.days)} from ${hours.from} until ${hours.to}${overnight}`;
}

function roleSection([name, role]) {
  return html`
    <h2>${capital(name)}</h2>
    <ul>
      ${role.inherits?.map((parent) => html`<li>Everything a ${parent} can do</li>`)}
      ${role.allow?.map((grant) => html`<li>${grantInWords(grant)}</li>`)}
      ${role.deny?.map((door) => html`<li class="alarm">Never ${door}</li>`)}
    </ul>`;
}

export const setup = {
  title: "Who may go where",

  render() {
    const warnings = lintSite(site).map((warning) => html`<p class="busy">Check: ${warning}</p>`);
    return html`${warnings}${Object.entries(site.roles).map(roleSection)}`;
  },
};
