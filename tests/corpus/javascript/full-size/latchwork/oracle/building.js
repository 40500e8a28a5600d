import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { createConsole } = await import(pathToFileURL(join(process.cwd(), "demo/console.js")));

// 1 September 2025 is a Monday.
export function building(start = "2025-09-01T10:00:00", ...inLobby) {
  let at = Date.parse(`${start}Z`);
  const desk = createConsole({ now: () => at });
  for (const badge of inLobby) desk.present(badge, "front");
  return { ...desk, wait: (minutes) => (at += minutes * 60_000) };
}

export const lobby = (...badges) => building(undefined, ...badges);
