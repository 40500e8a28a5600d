import { html } from "./html.js";

export const SECTIONS = [
  ["/", "Latest"],
  ["/standings", "Standings"],
  ["/draw", "Draw"],
  ["/cup", "Cup"],
  ["/ratings", "Ratings"],
  ["/discipline", "Discipline"],
  ["/grid", "Results grid"],
  ["/preview", "Preview"],
];

export function layout({ league, path, title, content }) {
  const links = SECTIONS.map(
    ([href, label]) => html`<a href="${href}" aria-current="${href === path ? "page" : "false"}">${label}</a>`,
  );
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title} | ${league}</title>
        <link rel="stylesheet" href="/site.css" />
      </head>
      <body>
        <header>
          <strong>${league}</strong>
          <nav>${links}</nav>
        </header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`.toString();
}
