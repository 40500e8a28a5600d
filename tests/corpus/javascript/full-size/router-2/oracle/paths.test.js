import { area } from "./visitor.js";

const check = area("paths");

for (const [name, url, title] of [
  ["the root", "/", "Harbour Museum"],
  ["a numeric parameter", "/collection/12", "Oak figurehead"],
  ["a fixed segment beats a parameter", "/collection/highlights", "Highlights"],
  ["parameters are decoded", "/collection/life%20at%20sea", "Theme: life at sea"],
  ["an optional parameter left out", "/events", "Events"],
  ["an optional parameter given", "/events/2031", "Events in 2031"],
  ["a parameter that breaks its constraint", "/events/soon", "Not found"],
  ["a wildcard takes the remainder", "/archive/logs/1902/may", "Archive: logs/1902/may"],
  ["case and a trailing slash do not matter", "/VISIT/", "Visit"],
  ["surplus segments", "/visit/today", "Not found"],
]) {
  check(name, url, (visitor) => visitor.sees({ title }));
}

check("a child route belongs to its parent's section", "/collection/12", (visitor) => {
  visitor.sees({ section: "Collection" });
});
