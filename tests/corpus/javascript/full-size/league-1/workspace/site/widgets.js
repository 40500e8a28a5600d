import { html } from "./html.js";

export const signed = (number) => (number > 0 ? `+${number}` : String(number));

export const matchCount = (count) => `${count} ${count === 1 ? "match" : "matches"}`;

export function ordinal(number) {
  const suffixes = { one: "st", two: "nd", few: "rd", other: "th" };
  return number + suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(number)];
}

export function badge(team) {
  if (!team) return html`<span class="tbc">TBC</span>`;
  return html`<a class="club" href="/club?id=${team.id}" style="--kit: ${team.kit ?? "#999"}">${team.name}</a>`;
}

export function listing(headings, rows, classOf = () => "") {
  return html`<table>
    <thead>
      <tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
    </thead>
    <tbody>
      ${rows.map((cells, i) => html`<tr class="${classOf(i)}" data-item>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
    </tbody>
  </table>`;
}

export function sparkline(values, width = 80, height = 18) {
  if (values.length < 2) return "";
  const low = Math.min(...values);
  const range = Math.max(...values) - low || 1;
  const points = values.map((value, i) => {
    const x = (i / (values.length - 1)) * width;
    const y = height - ((value - low) / range) * height;
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  });
  return html`<svg class="spark" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    <polyline points="${points.join(" ")}" />
  </svg>`;
}
