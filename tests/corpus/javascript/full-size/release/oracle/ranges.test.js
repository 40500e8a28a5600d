import assert from "node:assert/strict";
import test from "node:test";
import { tool } from "./tool.js";

const cases = [
  ["caret allows later minors", "^1.2.3", ["1.2.3", "1.10.0"], ["1.2.2", "2.0.0"]],
  ["caret below 1.0 keeps the minor", "^0.3.1", ["0.3.9"], ["0.4.0"]],
  ["caret below 0.1 keeps the patch", "^0.0.3", ["0.0.3"], ["0.0.4"]],
  ["tilde keeps the minor", "~1.2.3", ["1.2.10"], ["1.3.0"]],
  ["a bare version is exact", "1.2.3", ["1.2.3"], ["1.2.4"]],
  ["x stands for any number", "2.x", ["2.7.1"], ["3.0.0"]],
  ["comparators all apply", ">=1.2.0 <1.5.0", ["1.4.9"], ["1.1.0", "1.5.0"]],
  ["either alternative will do", "^1.0.0 || ^3.0.0", ["1.1.0", "3.2.0"], ["2.0.0"]],
  ["prereleases are left out", "^1.0.0", [], ["1.1.0-beta.1"]],
  ["unless the range asks for them", "^1.1.0-beta.2", ["1.1.0-beta.10", "1.1.0"], ["1.1.0-beta.1"]],
];

for (const [name, range, good, bad] of cases) {
  test(`ranges / ${name}`, () => {
    const status = (version) =>
      tool({ packages: [{ name: "a", version }, { name: "b", version: "1.0.0", dependencies: { a: range } }] }, "check").code;
    assert.deepEqual([...good, ...bad].map(status), [...good.map(() => 0), ...bad.map(() => 1)]);
  });
}
