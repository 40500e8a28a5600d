import { html } from "./html.js";
import { day, euros } from "./words.js";

export function layout(hotel, title, body) {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title} · ${hotel.name}</title>
        <style>
          body { margin: 0 auto; max-width: 44rem; padding: 1rem; font: 17px/1.5 Georgia, serif; color: #17313b; }
          header a { color: inherit; font-size: 1.4rem; text-decoration: none; }
          article { margin: 1rem 0; padding: 0 1rem; border: 1px solid #c9d8dc; border-radius: 4px; }
          dl { display: grid; grid-template-columns: 1fr auto; }
          dd { text-align: right; }
          [role="alert"] { padding: 1rem; background: #fbe9e4; }
        </style>
      </head>
      <body>
        <header><a href="/">${hotel.name}</a></header>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
        <footer>Check in from 3 pm. Breakfast until 10.</footer>
      </body>
    </html>`;
}

export function bill(quote) {
  const line = (label, cents) => cents !== 0 && html`<dt>${label}</dt><dd>${euros(cents)}</dd>`;
  return html`<dl>
    ${quote.nights.map((night) => line(day(night.date), night.cents))}
    ${line("Long-stay saving", -quote.longStay)}
    ${line(`Code ${quote.offer}`, -quote.discount)}
    ${line("Visitor tax", quote.tax)}
    ${line("Total", quote.total)}
  </dl>`;
}

export function hidden(values) {
  return Object.entries(values).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`);
}
