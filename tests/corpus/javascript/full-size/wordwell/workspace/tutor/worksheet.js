// Prints a worksheet for a class: node tutor/worksheet.js home > home.html
import { GapText } from "../lib/index.js";
import { SENTENCES } from "./course/sentences.js";
import { TOPICS, WORDS } from "./course/words.js";

const topic = process.argv[2] ?? TOPICS[0];
if (!TOPICS.includes(topic)) {
  console.error(`Topics: ${TOPICS.join(", ")}`);
  process.exit(1);
}

const safe = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const list = (items) => `<ol>${items.map((item) => `<li>${safe(item)}</li>`).join("\n")}</ol>`;

function jumble(phrase) {
  const letters = [...phrase.split(" ").at(-1).replace(/[¡!]/g, "")];
  const odd = letters.filter((_, index) => index % 2);
  const even = letters.filter((_, index) => index % 2 === 0);
  return [...odd.reverse(), ...even].join(" ");
}

const words = WORDS.filter((word) => word.topic === topic).map(({ id, es }) => ({ id, es: es.split(" / ")[0] }));
const texts = SENTENCES.slice(0, 6).map((sentence) => new GapText(sentence));

console.log(`<!doctype html>
<meta charset="utf-8">
<title>Worksheet: ${topic}</title>
<style>
  body { max-width: 40em; margin: 2em auto; font: 13pt/2 Georgia, serif; }
  .key { break-before: page; font-size: 10pt; line-height: 1.3; }
</style>
<h1>Worksheet: ${topic}</h1>
<h2>Unscramble</h2>
${list(words.map((word) => `${jumble(word.es)} (${word.id})`))}
<h2>Complete</h2>
${list(texts.map((text) => text.question))}
<section class="key">
  <h2>Answers</h2>
  ${list(words.map((word) => word.es))}
  ${list(texts.map((text) => text.solution))}
</section>`);
