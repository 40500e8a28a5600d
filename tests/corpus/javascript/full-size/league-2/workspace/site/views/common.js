import { html } from "../html.js";

export function clubLink(club) {
  return club
    ? html`<a class="club" style="--kit: ${club.kit}" href="/clubs/${club.id}">${club.name}</a>`
    : html`<em>TBC</em>`;
}

export function row(...cells) {
  return html`<tr data-item>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
}

export function sheet(heads, rows, empty = "Nothing to show yet.") {
  if (rows.length === 0) return html`<p>${empty}</p>`;
  return html`<table>
    <tr>
      ${heads.map((head) => html`<th>${head}</th>`)}
    </tr>
    ${rows}
  </table>`;
}

export function meter(fraction) {
  const percent = Math.round(fraction * 100);
  return html`<meter min="0" max="100" value="${percent}" title="${percent}%"></meter>`;
}

export const withSign = new Intl.NumberFormat("en", { signDisplay: "exceptZero" }).format;
