import { area } from "./visitor.js";

const check = area("history");

check("starts with nowhere to go", "/", (visitor) => {
  visitor.back();
  visitor.sees({ address: "/", canGoBack: false, canGoForward: false });
});

check("back and then forward", "/", (visitor) => {
  visitor.follow("Visit");
  visitor.back();
  visitor.sees({ address: "/", canGoForward: true });
  visitor.forward();
  visitor.sees({ title: "Visit" });
});

check("a new page discards the forward entries", "/", (visitor) => {
  visitor.follow("Visit");
  visitor.back();
  visitor.follow("Events");
  visitor.sees({ canGoForward: false });
  visitor.back();
  visitor.sees({ address: "/" });
});

check("the same address is not stacked", "/visit", (visitor) => {
  visitor.follow("Visit");
  visitor.sees({ canGoBack: false });
});

check("reordering replaces the entry", "/", (visitor) => {
  visitor.follow("Collection");
  visitor.press("By year");
  visitor.back();
  visitor.sees({ address: "/" });
});
