import { open, pageNames } from "./index.js";
import { tag } from "./render/html.js";
import { STYLESHEET } from "./themes.js";

const wanted = process.argv.length > 2 ? process.argv.slice(2) : pageNames;
const links = wanted.map((name) => tag("a", { href: `#${name}` }, name));

console.log("<!doctype html>");
console.log('<meta charset="utf-8">');
console.log(tag("title", {}, "nibpad"));
console.log(tag("style", {}, STYLESHEET));
console.log(tag("nav", {}, links.join(" · ")));
for (const name of wanted) console.log(open(name).html());
