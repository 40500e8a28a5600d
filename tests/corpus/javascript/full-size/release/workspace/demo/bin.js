#!/usr/bin/env node
import { run } from "./cli.js";

const { code, lines } = run(process.argv.slice(2), { colour: process.stdout.isTTY });
(code === 2 ? console.error : console.log)(lines.join("\n"));
process.exitCode = code;
