import { renderPlain } from "../src/index.js";

const WIDTH = 68;
const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });

const centred = (text) => text.padStart(Math.floor((WIDTH + text.length) / 2));

/** Everything published in one month (YYYY-MM), as a plain text letter. */
export function newsletter(config, posts, month) {
  const issue = posts
    .filter((post) => post.data.date.toISOString().startsWith(month))
    .sort((a, b) => a.data.date - b.data.date);
  if (issue.length === 0) return `Nothing was published in ${month}.`;

  const masthead = [centred(config.title.toUpperCase()), centred(MONTH.format(issue[0].data.date))];
  const listing = issue.map((post, n) => `  ${n + 1}. ${post.data.title}`);
  const articles = issue.map((post) =>
    [
      "~".repeat(WIDTH),
      post.data.title.toUpperCase(),
      config.url + post.route,
      "",
      renderPlain(post.tree, WIDTH),
    ].join("\n"),
  );
  return [masthead.join("\n"), `In this letter:\n${listing.join("\n")}`, ...articles].join("\n\n");
}
