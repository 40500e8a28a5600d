import { site } from "../site.js";
import { html, raw } from "./html.js";

const STYLE = `
  body { margin: 0; font: 15px/1.45 system-ui, sans-serif; color: #1c2430; }
  header { padding: 12px 24px; background: #1c2430; color: #fff; }
  main { max-width: 760px; padding: 8px 24px; }
  ul, ol { padding-left: 20px; }
  time { color: #667085; font-variant-numeric: tabular-nums; }
  .tiles { display: flex; flex-wrap: wrap; gap: 12px; }
  .tile { width: 160px; padding: 12px; border: 1px solid #d0d5dd; border-radius: 6px; }
  .calm { color: #067647; }
  .busy { color: #b54708; }
  .alarm { color: #b42318; font-weight: 600; }
  @media print { header { display: none; } }
`;

export function layout(title, body) {
  return html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <title>${title} - ${site.name}</title>
    <style>${raw(STYLE)}</style>
  </head>
  <body>
    <header>${site.name}</header>
    <main>
      <h1>${title}</h1>
      ${body}
    </main>
  </body>
</html>`;
}
