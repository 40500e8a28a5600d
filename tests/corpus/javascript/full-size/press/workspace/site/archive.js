import { escapeMarkup as esc } from "../src/index.js";

const MONTH_NAME = new Intl.DateTimeFormat("en-GB", { month: "long", timeZone: "UTC" });

function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return [...groups];
}

function monthRow([month, posts]) {
  const links = posts.map((post) => `<a href="${post.route}">${esc(post.data.title)}</a>`);
  return `<dt>${month}</dt><dd>${links.join("<br>")}</dd>`;
}

export function archiveBody(posts) {
  const oldestFirst = posts.toSorted((a, b) => a.data.date - b.data.date);
  const years = grouped(oldestFirst, (post) => post.data.date.getUTCFullYear()).map(([year, inYear]) => {
    const months = grouped(inYear, (post) => MONTH_NAME.format(post.data.date));
    return `<h2>${year}</h2>\n<dl>${months.map(monthRow).join("\n")}</dl>`;
  });
  return `<h1>Back numbers</h1>\n${years.join("\n")}`;
}
