import { atomFeed, textOf } from "../src/index.js";

const SUMMARY_LENGTH = 140;

function portable(html, base) {
  return html.replace(/(<(?:a href|img src)=")([^"]*)"/g, (_, start, target) => `${start}${new URL(target, base)}"`);
}

function teaser(tree) {
  const opening = tree.children.find((node) => node.type === "paragraph");
  const text = opening ? textOf(opening) : "";
  if (text.length <= SUMMARY_LENGTH) return text;
  const cut = text.lastIndexOf(" ", SUMMARY_LENGTH);
  return `${text.slice(0, cut > 0 ? cut : SUMMARY_LENGTH).replace(/[,;:.]$/, "")}…`;
}

export function feedFor(config, posts) {
  const entries = posts.map(({ data, route, tree, html }) => ({
    title: data.title,
    url: config.url + route,
    published: data.date,
    updated: data.updated,
    categories: data.tags,
    summary: teaser(tree),
    html: portable(html, config.url + route),
  }));
  const channel = { title: config.title, url: `${config.url}/`, self: `${config.url}/feed.xml` };
  return atomFeed({ ...channel, limit: config.feedSize }, entries);
}
