import { createInterface } from "node:readline";
import { openDesk } from "./desk.js";

const desk = openDesk();
for await (const line of createInterface({ input: process.stdin })) {
  const reply = desk.say(line);
  if (reply.length > 0) console.log(`${reply.join("\n")}\n`);
}
