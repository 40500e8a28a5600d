import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { pad } from "./pad.js";

function keys(group, page, cases) {
  for (const [name, before, chords, after] of cases) {
    test(`${group} - ${name}`, () => equal(pad(page, before).press(...chords).text, after));
  }
}

keys("indent", "javascript", [
  ["Enter keeps the level", "    go();¦", ["Enter"], "    go();\n    ¦"],
  ["Enter after an opener goes deeper", "if (a) {¦", ["Enter"], "if (a) {\n  ¦"],
  ["Enter between braces opens a block", "  f({¦})", ["Enter"], "  f({\n    ¦\n  })"],
  ["Tab goes to the next stop", "abc¦", ["Tab"], "abc ¦"],
  ["Tab shifts selected lines", "a«a\nb»b\nc", ["Tab"], "  a«a\n  b»b\nc"],
  ["Shift+Tab takes a level off", "    a¦", ["Shift+Tab"], "  a¦"],
  ["Shift+Tab stops at the margin", " a¦", ["Shift+Tab", "Shift+Tab"], "a¦"],
]);
keys("indent", "python", [["a colon opens a Python block", "def f():¦", ["Enter"], "def f():\n    ¦"]]);

keys("brackets", "javascript", [
  ["an opener brings its closer", "f¦", ["("], "f(¦)"],
  ["typing the closer steps over it", "f¦", ["(", "x", ")"], "f(x)¦"],
  ["no closer in front of a word", "¦word", ["["], "[¦word"],
  ["a selection is wrapped", "«a + b»", ["("], "(«a + b»)"],
  ["Backspace removes an empty pair", "f(¦)", ["Backspace"], "f¦"],
  ["an apostrophe stays single", "don¦", ["'"], "don'¦"],
]);
test("brackets - the partner is highlighted", () => deepEqual(pad("javascript", "¦(a(b)c)").matched(), [0, 6]));
test("brackets - matching works backwards", () => deepEqual(pad("javascript", "x[[1]]¦").matched(), [1, 5]));
test("brackets - those in strings are ignored", () => deepEqual(pad("javascript", '¦(")")').matched(), [0, 4]));

keys("comments", "javascript", [
  ["one line", "go();¦", ["Ctrl+/"], "// go();¦"],
  ["and back again", "  // go();¦", ["Ctrl+/"], "  go();¦"],
  ["without the space", "//go();¦", ["Ctrl+/"], "go();¦"],
  ["markers line up at the shallowest line", "  a«a\n    b»b", ["Ctrl+/"], "  // a«a\n  //   b»b"],
  ["blank lines are skipped", "a«a\n\nb»b", ["Ctrl+/"], "// a«a\n\n// b»b"],
  ["a mixed selection is commented", "// a«a\nb»b", ["Ctrl+/"], "// // a«a\n// b»b"],
]);
keys("comments", "python", [["Python uses a hash", "pass¦", ["Ctrl+/"], "# pass¦"]]);
