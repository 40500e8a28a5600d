import { encodeWiegand, totp } from "../src/index.js";
import { createConsole } from "./console.js";
import { pages } from "./pages/index.js";
import { site } from "./site.js";

let at = 0;
const desk = createConsole({ now: () => at });
const manager = site.holders[0];

const MORNING = [
  ["07:40", () => desk.present("1003", "front")],
  ["07:45", () => desk.present("1001", "front")],
  ["08:01", () => desk.present("1003", "front")],
  ["08:05", () => desk.frame(encodeWiegand({ facility: site.facility, card: 1002 }), "front")],
  ["08:07", () => desk.present("1002", "stores", { pin: "7350" })],
  ["08:08", () => desk.present("1002", "stores", { pin: "7305" })],
  ["08:30", () => desk.present("1004", "front")],
  ["08:32", () => desk.present("1004", "shop.wood")],
  ["09:10", () => desk.present("1001", "comms", { code: totp(manager.secret, at) })],
  ["09:10", () => desk.contact("comms", true)],
  ["10:15", () => desk.present("9001", "front")],
  ["11:20", () => desk.present("9001", "front", { direction: "out" })],
  ["11:21", () => desk.suspend("9001")],
];

for (const [time, step] of MORNING) {
  at = Date.parse(`2025-09-01T${time}:00Z`);
  const shown = step();
  if (shown) console.error(`${time} ${shown}`);
}

const wanted = process.argv.slice(2);
for (const name of wanted.length ? wanted : Object.keys(pages)) console.log(desk.page(name));
