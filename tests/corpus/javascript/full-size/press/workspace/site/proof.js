import { textOf, visit } from "../src/index.js";

function* brokenLinks(post, routes) {
  const targets = [];
  visit(post.tree, "link", (link) => targets.push(link.url));
  for (const target of targets.filter((url) => !/^[a-z]+:/.test(url))) {
    const { pathname } = new URL(target, `https://site.invalid${post.route}`);
    if (!routes.has(pathname)) yield `link to ${target} leads nowhere`;
  }
}

function* bareImages(post) {
  const images = [];
  visit(post.tree, "image", (image) => images.push(image));
  for (const image of images) {
    if (!image.alt.trim()) yield `${image.url} has no description`;
  }
}

function* doubledWords(post) {
  for (const [, word] of textOf(post.tree).matchAll(/\b(\w+) \1\b/gi)) yield `"${word}" is doubled`;
}

export function proofread(posts) {
  const routes = new Set(["/", "/feed.xml", ...posts.map((post) => post.route)]);
  return posts.flatMap((post) =>
    [...brokenLinks(post, routes), ...bareImages(post), ...doubledWords(post)].map((slip) => `${post.path}: ${slip}`),
  );
}
