import fs from "node:fs";
import { main } from "./cli.js";

const io = {
  read: (file) => fs.readFileSync(file, "utf8"),
  out: (line) => process.stdout.write(`${line}\n`),
  err: (line) => process.stderr.write(`${line}\n`),
};

main(process.argv.slice(2), io).then((code) => {
  process.exitCode = code;
});
