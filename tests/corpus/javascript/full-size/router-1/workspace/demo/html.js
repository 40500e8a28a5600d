const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const safe = (text) => String(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);

const STYLE = `
  body { font: 17px/1.5 Georgia, serif; max-width: 40em; margin: auto; }
  nav a { margin-right: 1em; }
  nav a[aria-current] { font-weight: bold; }
  .trail { color: #667; font-size: 0.85em; }
`;

function trail(address) {
  const pieces = address.split(/[?#]/)[0].split("/").filter(Boolean);
  const crumbs = pieces.map((piece, index) => {
    const label = safe(piece[0].toUpperCase() + piece.slice(1));
    return index === pieces.length - 1 ? label : `<a href="/${safe(pieces.slice(0, index + 1).join("/"))}">${label}</a>`;
  });
  return crumbs.length > 1 ? `<p class="trail">${crumbs.join(" › ")}</p>` : "";
}

export function toHtml(view) {
  const anchors = Object.entries(view.links).map(
    ([label, href]) => `<a href="${safe(href)}"${label === view.section ? ' aria-current="true"' : ""}>${safe(label)}</a>`,
  );
  return [
    "<!doctype html>",
    `<meta charset="utf-8"><title>${safe(view.title)}</title><style>${STYLE}</style>`,
    `<nav>${anchors.slice(0, 5).join("")}</nav>`,
    trail(view.address),
    `<h1>${safe(view.title)}</h1>`,
    ...view.text.map((line) => `<p>${safe(line)}</p>`),
    `<ul>${anchors.slice(5).map((anchor) => `<li>${anchor}</li>`).join("")}</ul>`,
  ].join("\n");
}
