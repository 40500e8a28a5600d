import { createPress, relatedTo, sitemap, typography } from "../src/index.js";
import { archiveBody } from "./archive.js";
import { DEFAULTS, POST_FIELDS } from "./config.js";
import { outline, readingTime } from "./plugins.js";
import { feedFor } from "./syndication.js";
import { listPage, postPage, shell, tagPath } from "./templates.js";
import { STYLESHEET } from "./theme.js";

export function loadPosts(files, config) {
  const press = createPress({
    schema: POST_FIELDS,
    plugins: [typography({ locale: config.locale }), outline, readingTime],
  });
  return Object.entries(files)
    .filter(([name]) => name.endsWith(".md"))
    .map(([name, source]) => ({ ...press.process(name, source), route: `/${name.slice(0, -3)}/` }))
    .filter((post) => config.drafts || !post.data.draft);
}

function groupByTag(posts) {
  const groups = new Map();
  for (const post of posts) {
    for (const tag of post.data.tags) groups.set(tag, [...(groups.get(tag) ?? []), post]);
  }
  return groups;
}

/** From source files to output files, both as objects keyed by path. */
export function buildSite(files, options = {}) {
  const config = { ...DEFAULTS, ...options };
  const posts = loadPosts(files, config);
  const output = {
    "index.html": listPage(config, config.tagline, posts),
    "archive/index.html": shell(config, "Back numbers", archiveBody(posts)),
    "style.css": STYLESHEET,
    "feed.xml": feedFor(config, posts),
    "sitemap.xml": sitemap(
      posts.map(({ route, data }) => ({ url: config.url + route, modified: data.updated ?? data.date })),
    ),
  };
  for (const post of posts) {
    output[`${post.route.slice(1)}index.html`] = postPage(config, post, relatedTo(post, posts));
  }
  for (const [tag, tagged] of groupByTag(posts)) {
    output[`${tagPath(tag).slice(1)}index.html`] = listPage(config, `Filed under ${tag}`, tagged);
  }
  return output;
}
