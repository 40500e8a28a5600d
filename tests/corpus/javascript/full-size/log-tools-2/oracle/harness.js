import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { main } = await import(pathToFileURL(join(process.cwd(), "demo", "cli.js")));

/** Run a command on a log made of the given lines. */
export async function cli(command, log, ...flags) {
  const out = [];
  const err = [];
  const io = { read: () => log.join("\n"), out: (line) => out.push(line), err: (line) => err.push(line) };
  const code = await main([command, "app.log", ...flags], io);
  return { code, out: out.map((line) => line.replace(/ {2,}/g, " ")), err: err.join("\n") };
}

export const NOON = Date.UTC(2025, 0, 6, 12);

/** A JSON line written some seconds after noon. */
export const at = (seconds, level, msg, extra = {}) =>
  JSON.stringify({ time: new Date(NOON + seconds * 1000).toISOString(), level, msg, ...extra });
