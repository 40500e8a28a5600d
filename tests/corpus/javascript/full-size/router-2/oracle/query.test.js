import { area } from "./visitor.js";

const check = area("query");

check("defaults apply", "/collection", (visitor) => {
  visitor.sees({ text: ["page 1, by title, any material"] });
});

check("repeated keys make a list", "/collection?material=wood&material=glass&material=wood", (visitor) => {
  visitor.sees({ text: ["page 1, by title, wood+glass"] });
});

check("unusable values fall back", "/collection?page=0&order=weight", (visitor) => {
  visitor.sees({ text: ["page 1, by title, any material"] });
});

check("a bare key is a flag", "/collection?shown&page=2", (visitor) => {
  visitor.sees({ text: ["page 2, by title, any material, on show"] });
});

check("links keep other keys, in order", "/collection?shown=1&order=year", (visitor) => {
  visitor.follow("Next page");
  visitor.sees({ address: "/collection?order=year&page=2&shown" });
});

check("links leave defaults out", "/collection?material=wood&page=2", (visitor) => {
  visitor.follow("wood");
  visitor.sees({ address: "/collection" });
});

check("links repeat the key of a list", "/collection?material=wood", (visitor) => {
  visitor.follow("brass");
  visitor.sees({ address: "/collection?material=wood&material=brass" });
});
