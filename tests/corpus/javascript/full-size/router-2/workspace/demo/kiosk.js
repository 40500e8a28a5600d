// The foyer screen: cycles through the objects on display, then says what it showed.
import { setTimeout as pause } from "node:timers/promises";
import { Router, recordVisits } from "../packages/signpost/src/index.js";
import { caption, catalogue } from "./catalogue.js";

const WIDTH = 44;
const millis = Number(process.argv[2] ?? 3000);

function centred(text) {
  return text.padStart((WIDTH + text.length) / 2).padEnd(WIDTH);
}

function placard(item, position, total) {
  const dots = Array.from({ length: total }, (_, index) => (index === position ? "●" : "○")).join(" ");
  const lines = [item.title.toUpperCase(), "", ...caption(item).split(/(?<=\.) /), "", dots];
  return [`╭${"─".repeat(WIDTH)}╮`, ...lines.map((line) => `│${centred(line)}│`), `╰${"─".repeat(WIDTH)}╯`].join("\n");
}

const slides = catalogue.filter((item) => item.room).sort((a, b) => a.year - b.year);
const router = new Router().route("/slide/:position", {}, { position: /^\d+$/ });
const recorder = recordVisits(router);

router.on("change", ({ params }) => {
  const position = Number(params.position);
  console.log(placard(slides[position], position, slides.length));
});

for (const position of slides.keys()) {
  router.navigate(`/slide/${position}`, { replace: true });
  await pause(millis);
}

for (const [path, time] of recorder.timeByPath()) console.log(`${path}  ${(time / 1000).toFixed(1)} s`);
