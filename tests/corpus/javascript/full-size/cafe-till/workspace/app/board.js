import { Menu } from "../packages/tabkit/src/index.js";
import { CAFE, MENU } from "./menu-data.js";
import { pounds } from "./printer.js";

const SECTIONS = {
  drink: "To drink",
  breakfast: "Mornings",
  starter: "To share",
  main: "Lunch",
  cake: "Something sweet",
};

function choiceText({ id, price }) {
  if (price === 0) return id;
  return `${id} ${price > 0 ? "+" : "−"}${Math.abs(price)}p`;
}

function itemHtml(item) {
  const groups = item.groups.map((group) => `<small>${group.choices.map(choiceText).join(" / ")}</small>`);
  return `<li><b>${item.name}</b> <span>${pounds(item.price)}</span>${groups.join("")}</li>`;
}

function dealHtml({ name, slots, price, until }) {
  const when = until ? `, before ${until}` : "";
  return `<p><b>${name}</b>: any ${slots.join(" + ")} for ${pounds(price)}${when}</p>`;
}

const menu = new Menu(MENU);
const sections = Object.entries(SECTIONS).map(([kind, heading]) => {
  const items = menu.available.filter((item) => item.kind === kind).sort((a, b) => a.price - b.price);
  return `<h2>${heading}</h2>\n<ul>${items.map(itemHtml).join("\n")}</ul>`;
});

console.log(`<!doctype html>
<meta charset="utf-8">
<title>${CAFE.name}</title>
<style>
  body { background: #22302a; color: #f4efe2; font: 22px Georgia, serif; columns: 2; }
  li { list-style: none; break-inside: avoid; }
  li span { float: right; }
  small { display: block; opacity: .7; }
</style>
<h1>${CAFE.name}</h1>
${sections.join("\n")}
${menu.deals.map(dealHtml).join("\n")}`);
