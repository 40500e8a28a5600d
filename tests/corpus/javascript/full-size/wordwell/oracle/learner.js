import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { createTutor } = await import(pathToFileURL(join(process.cwd(), "tutor/tutor.js")));

export function learner() {
  let offset = 0;
  const tutor = createTutor({ today: () => new Date(Date.UTC(2025, 1, 20 + offset)).toISOString().slice(0, 10) });
  return { type: tutor.send, wait: (days = 1) => (offset += days) };
}
