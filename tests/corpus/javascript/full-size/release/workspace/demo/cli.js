import { parseArgs } from "node:util";
import { ReleaseError } from "../src/index.js";
import { check } from "./commands/check.js";
import { doctor } from "./commands/doctor.js";
import { graph } from "./commands/graph.js";
import { lint } from "./commands/lint.js";
import { log } from "./commands/log.js";
import { next } from "./commands/next.js";
import { notes } from "./commands/notes.js";
import { order } from "./commands/order.js";
import { outdated } from "./commands/outdated.js";
import { stats } from "./commands/stats.js";
import { tags } from "./commands/tags.js";
import { why } from "./commands/why.js";
import { Repo } from "./repo.js";
import { aligned, palette } from "./terminal.js";

const COMMANDS = {
  log: [log, "the unreleased commits, as the tool reads them"],
  next: [next, "the next version of each package (--pre TAG)"],
  check: [check, "do the packages accept each other's versions?"],
  order: [order, "the order to publish in (names narrow it down)"],
  notes: [notes, "release notes for one package"],
  outdated: [outdated, "newer versions of outside dependencies"],
  graph: [graph, "who needs whom (--dot for Graphviz)"],
  lint: [lint, "house style for commit messages"],
  stats: [stats, "where the work went"],
  tags: [tags, "versions that have not been tagged"],
  why: [why, "how one package comes to need another"],
  doctor: [doctor, "mistakes in the manifests"],
};

const OPTIONS = {
  repo: { type: "string" },
  pre: { type: "string" },
  dot: { type: "boolean" },
};

function usage() {
  const rows = Object.entries(COMMANDS).map(([name, [, summary]]) => [`  ${name}`, summary]);
  return ["Usage: tagwright [--repo FILE] COMMAND", "", ...aligned(rows)];
}

export function run(argv, { colour = false } = {}) {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true });
  const [name, ...names] = positionals;
  if (!Object.hasOwn(COMMANDS, name)) return { code: name ? 2 : 0, lines: usage() };

  try {
    const repo = Repo.read(values.repo);
    return { code: 0, ...COMMANDS[name][0](repo, { ...values, names, paint: palette(colour) }) };
  } catch (error) {
    if (!(error instanceof ReleaseError)) throw error;
    const trail = error.details.cycle ? `: ${error.details.cycle.join(" -> ")}` : "";
    return { code: 2, lines: [error.message + trail] };
  }
}
