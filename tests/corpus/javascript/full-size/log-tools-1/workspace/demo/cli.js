import { ConfigError, Pipeline } from "../src/index.js";
import { Flags } from "./flags.js";
import { alerts } from "./tasks/alerts.js";
import { context, replay } from "./tasks/incident.js";
import { issues } from "./tasks/issues.js";
import { cost, cron } from "./tasks/ops.js";
import { latency, overview } from "./tasks/overview.js";
import { share } from "./tasks/share.js";
import { show, thin } from "./tasks/show.js";

const TASKS = new Map([
  ["show", [show, "[--level L] [--json]", "print the log"]],
  ["thin", [thin, "[--one-in N] [--key FIELD]", "keep a sample of routine lines"]],
  ["share", [share, "[--key FIELD]...", "scrub the log for outsiders"]],
  ["issues", [issues, "[--top N]", "what keeps going wrong"]],
  ["alerts", [alerts, "[--rule RULE]", "try an alert rule against the log"]],
  ["replay", [replay, "", "run the production monitors over the log"]],
  ["context", [context, "[--before N]", "what led up to each error"]],
  ["overview", [overview, "[--by FIELD]", "volumes by level and source"]],
  ["cron", [cron, "[--grace TIME]", "scheduled jobs that did not run"]],
  ["cost", [cost, "[--batch N]", "what shipping the log would take"]],
  ["latency", [latency, "", "response times"]],
]);

function help(io) {
  for (const [name, [, flags, about]] of TASKS) {
    io.out(`${`${name} FILE ${flags}`.padEnd(40)}${about}`);
  }
}

export async function main([name, ...rest], io) {
  if (!TASKS.has(name)) {
    help(io);
    return name === "help" ? 0 : 2;
  }
  const [task] = TASKS.get(name);
  const flags = new Flags(rest);
  const pipeline = new Pipeline();
  try {
    // A task connects its stages and sinks, and may return something to call at the end.
    const finish = task(pipeline, flags, io);
    for (const file of flags.files) pipeline.write(io.read(file)).write("\n");
    pipeline.end();
    return finish?.() ?? 0;
  } catch (error) {
    if (!(error instanceof ConfigError) && error.code !== "ENOENT") throw error;
    io.err(`tailpipe: ${error.message}`);
    return 2;
  }
}
