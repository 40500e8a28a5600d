import { equal } from "node:assert/strict";
import { test } from "node:test";
import { pad } from "./pad.js";

const expand = (text) => pad("snippets", text).press("Tab");

test("snippets - Tab expands and selects the first field", () => equal(expand("fn¦").text, "function «name»(args) {\n  \n}"));
test("snippets - Tab goes to the next field", () => equal(expand("fn¦").press("Tab").text, "function name(«args») {\n  \n}"));
test("snippets - fields follow typing", () => equal(expand("fn¦").type("go").press("Tab").text, "function go(«args») {\n  \n}"));
test("snippets - Shift+Tab goes back", () => equal(expand("fn¦").type("go").press("Tab", "Shift+Tab").text, "function «go»(args) {\n  \n}"));
test("snippets - the last stop is in the body", () => equal(expand("fn¦").press("Tab", "Tab").text, "function name(args) {\n  ¦\n}"));
test("snippets - the body takes the line's indentation", () => equal(expand("  fn¦").text, "  function «name»(args) {\n    \n  }"));
test("snippets - fields go by number, not position", () => equal(expand("imp¦").text, 'import { names } from "«module»";'));
