#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { main } from "./cli.js";

process.exitCode = await main(process.argv.slice(2), {
  read: (path) => readFileSync(path === "-" ? 0 : path, "utf8"),
  out: (line) => console.log(line),
  err: (line) => console.error(line),
  colour: process.stdout.isTTY && !process.env.NO_COLOR,
});
