import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { openDesk } = await import(pathToFileURL(join(process.cwd(), "demo", "desk.js")));

export const FIRST = "11-5 11-5";
export const SECOND = "5-11 5-11";

export function deskWith(...entries) {
  const desk = openDesk();
  for (const entry of entries) desk.say(`enter ${entry}`);
  return (...commands) => commands.map((command) => desk.say(command)).at(-1);
}

/** Entrants A, B, C... with A the strongest. */
export function field(count) {
  return deskWith(...Array.from({ length: count }, (_, i) => `${String.fromCharCode(65 + i)} ${2000 - i}`));
}
