import { parseArgs } from "node:util";
import { LogError, mergeByTime, parseLog } from "../lib/index.js";
import { budget, deploy, metrics } from "./commands/release.js";
import { report } from "./commands/report.js";
import { sample } from "./commands/sample.js";
import { fields, trace } from "./commands/explore.js";
import { share, show } from "./commands/view.js";
import { alerts, issues, latency, quiet } from "./commands/watch.js";
import { palette } from "./ui/colour.js";

const COMMANDS = {
  show,
  share,
  issues,
  alerts,
  latency,
  quiet,
  fields,
  trace,
  deploy,
  budget,
  metrics,
  report,
  sample,
};

function usage(io) {
  io.err("usage: logsift <command> [files] [options]\n");
  for (const [name, command] of Object.entries(COMMANDS)) {
    io.err(`  ${name.padEnd(9)}${command.summary}`);
  }
  return 64;
}

export async function main(argv, io) {
  const [name, ...rest] = argv;
  if (!Object.hasOwn(COMMANDS, name ?? "")) return usage(io);
  const command = COMMANDS[name];
  try {
    const { values, positionals } = parseArgs({ args: rest, options: command.options, allowPositionals: true });
    const records = [...mergeByTime(positionals.map((path) => parseLog(io.read(path))))];
    return command.run({ records, options: values, print: io.out, paint: palette(io.colour) }) ?? 0;
  } catch (error) {
    const expected = error instanceof LogError || /^(ENOENT|ERR_PARSE_ARGS)/.test(error.code ?? "");
    if (!expected) throw error;
    io.err(error.message);
    return 2;
  }
}
