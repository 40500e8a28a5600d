import path from "node:path";
import url from "node:url";

const demo = await import(url.pathToFileURL(path.join(process.cwd(), "demo", "session.js")).href);

export function sitDown(options) {
  const session = demo.startSession(options);
  const row = (label) => {
    const line = session.screen().split("\n").find((text) => text.trim().startsWith(`${label}:`));
    return line.slice(line.indexOf(":") + 1).trim().replace(/\s+/g, " ");
  };
  return {
    row,
    screen: () => session.screen(),
    score: () => Number(row("Score")),
    say: (...commands) => commands.map((command) => session.send(command)).at(-1),
  };
}

export const at = (position, options = {}) => sitDown({ position, ...options });
