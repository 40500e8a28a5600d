import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { createTill } = await import(pathToFileURL(join(process.cwd(), "app/till.js")));

/** Types each line into a fresh till and returns what the last one printed, one tidy string a line. */
export function ring(...lines) {
  const till = createTill();
  const output = lines.map((line) => till.enter(line)).at(-1);
  return output.split("\n").map((line) => line.replace(/\s+/g, " ").trim()).filter((line) => /\w/.test(line));
}

export const amount = (lines, label) => lines.find((line) => line.startsWith(label))?.split(" ").at(-1);
