import assert from "node:assert/strict";
import { test } from "node:test";
import { every, post, publish } from "./publish.js";

const dated = (day, extra = "") => post(`title: Day ${day}\ndate: 2025-03-0${day}${extra}`);
const titles = (xml) => every(xml, /<entry>\s*<title>([^<]*)/g);
const withBody = (body) => publish({ "a.md": post("title: A\ndate: 2025-03-01", body) })["feed.xml"];

test("feed: newest first", () => {
  const xml = publish({ "a.md": dated(1), "b.md": dated(3), "c.md": dated(2) })["feed.xml"];
  assert.deepEqual(titles(xml), ["Day 3", "Day 2", "Day 1"]);
});

test("feed: keeps to the limit", () => {
  const xml = publish({ "a.md": dated(1), "b.md": dated(2) }, { feedSize: 1 })["feed.xml"];
  assert.deepEqual(titles(xml), ["Day 2"]);
});

test("feed: is as fresh as its latest edit", () => {
  const xml = publish({ "a.md": dated(1, "\nupdated: 2025-04-09"), "b.md": dated(2) })["feed.xml"];
  assert.equal(every(xml, /<updated>([^<]*)/g)[0], "2025-04-09T00:00:00Z");
});

test("feed: titles are escaped", () => {
  assert.deepEqual(titles(publish({ "a.md": post("title: P & Q\ndate: 2025-03-01") })["feed.xml"]), ["P &amp; Q"]);
});

test("feed: links in the text become absolute", () => {
  assert.match(withBody("[b](../b/)"), /href=&quot;https:\/\/zine\.example\/b\/&quot;/);
});

test("feed: pictures resolve against their post", () => {
  assert.match(withBody("![x](plate.png)"), /src=&quot;https:\/\/zine\.example\/a\/plate\.png&quot;/);
});

test("feed: the summary is cut at a word", () => {
  const [summary] = every(withBody("*letterpress* ".repeat(40)), /<summary>([^<]*)/g);
  assert.equal(summary, `${"letterpress ".repeat(11).trim()}…`);
});
