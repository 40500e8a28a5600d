import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { at, cli } from "./harness.js";

const errors = (seconds, extra) => seconds.map((second) => at(second, "error", "failed", extra));
const run = (log, rule = "error >= 3 in 1m") => cli("alerts", log, "--rule", rule);

test("alerting - fires at the threshold and clears later", async () => {
  const { out, code } = await run(errors([0, 10, 20]));
  deepEqual([out, code], [["ALERT 12:00:20 to 12:01:00, peak 3"], 1]);
});

test("alerting - spread-out errors stay quiet", async () => {
  const { out, code } = await run(errors([0, 30, 60, 90]));
  deepEqual([out, code], [["All quiet"], 0]);
});

test("alerting - the window slides over the minute mark", async () => {
  match((await run(errors([50, 59, 70]))).out[0], /^ALERT 12:01:10/);
});

test("alerting - a burst is one alert", async () => {
  deepEqual((await run(errors([0, 5, 10, 15, 20]))).out, ["ALERT 12:00:10 to 12:01:10, peak 5"]);
});

test("alerting - fires again after clearing", async () => {
  equal((await run(errors([0, 1, 2, 300, 301, 302]))).out.length, 2);
});

test("alerting - worse levels count and milder ones do not", async () => {
  const log = [at(0, "fatal", "a"), at(1, "warn", "b"), ...errors([2, 3])];
  match((await run(log)).out[0], /^ALERT 12:00:03/);
});

test("alerting - counts for each service", async () => {
  const log = [...errors([0, 1], { service: "web" }), ...errors([2, 3, 4], { service: "db" })];
  deepEqual((await run(log, "error >= 3 in 1m by service")).out, ["ALERT [db] 12:00:04 to 12:01:02, peak 3"]);
});

test("alerting - a bad rule is refused", async () => {
  const { code, err } = await run([], "lots of errors");
  equal(code, 2);
  match(err, /bad rule/);
});
