#!/usr/bin/env node
"use strict";

const { readFileSync } = require("node:fs");
const { run } = require("./run");

const [file, ...argv] = process.argv.slice(2);
if (!file) {
  console.error("usage: clubnight SEASON COMMAND [options]");
  process.exit(2);
}

const { code, lines } = run(readFileSync(file, "utf8"), argv);
(code === 0 ? console.log : console.error)(lines.join("\n"));
process.exitCode = code;
