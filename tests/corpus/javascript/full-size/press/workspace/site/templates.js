import { escapeMarkup as esc } from "../src/index.js";

const LONG_DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });

export const tagPath = (tag) => `/tags/${String(tag).toLowerCase().replace(/\W+/g, "-")}/`;

const time = (date) => `<time datetime="${date.toISOString().slice(0, 10)}">${LONG_DATE.format(date)}</time>`;
const tagLink = (tag) => `<a rel="tag" href="${tagPath(tag)}">${esc(tag)}</a>`;

export function shell(config, title, main) {
  return `<!doctype html>
<html lang="${config.locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${esc(title)} · ${esc(config.title)}</title>
<link rel="stylesheet" href="/style.css">
<link rel="alternate" type="application/atom+xml" href="/feed.xml">
</head>
<body>
<header><a class="masthead" href="/">${esc(config.title)}</a></header>
<main>${main}</main>
<footer><a href="/archive/">Back numbers</a> · <a href="/feed.xml">Subscribe</a></footer>
</body>
</html>
`;
}

function tocList(entries) {
  if (entries.length === 0) return "";
  const items = entries.map((entry) => `<li><a href="#${entry.id}">${esc(entry.label)}</a>${tocList(entry.children)}</li>`);
  return `<ol>${items.join("")}</ol>`;
}

function furtherReading(posts) {
  if (posts.length === 0) return "";
  const links = posts.map(({ route, data }) => `<li><a href="${route}">${esc(data.title)}</a></li>`);
  return `<aside><p>You might also like</p><ul>${links.join("")}</ul></aside>`;
}

export function postPage(config, { data, extras, html }, related) {
  const revised = data.updated ? `, revised ${time(data.updated)}` : "";
  const toc = extras.toc.length > 0 ? `<nav class="toc" aria-label="Contents">${tocList(extras.toc)}</nav>` : "";
  return shell(
    config,
    data.title,
    `<article>
<h1>${esc(data.title)}</h1>
<p class="dateline">${time(data.date)}${revised} · ${extras.minutes} min ${data.tags.map(tagLink).join(" ")}</p>
${toc}
<div class="prose">${html}</div>
</article>
${furtherReading(related)}`,
  );
}

export function listPage(config, heading, posts) {
  const rows = posts
    .toSorted((a, b) => b.data.date - a.data.date)
    .map(({ route, data }) => `<li><a href="${route}">${esc(data.title)}</a> ${time(data.date)}</li>`);
  return shell(config, heading, `<h1>${esc(heading)}</h1>\n<ul class="posts">${rows.join("\n")}</ul>`);
}
