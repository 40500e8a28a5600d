import assert from "node:assert/strict";
import test from "node:test";
import { tool } from "./tool.js";

function order(needs, ...names) {
  const packages = Object.entries(needs).map(([name, list]) => ({
    name,
    version: "1.0.0",
    dependencies: Object.fromEntries([...list].map((need) => [need, "*"])),
  }));
  return tool({ packages }, "order", ...names);
}

test("order / dependencies go first", () => {
  assert.deepEqual(order({ a: "b", b: "c", c: "" }).lines, ["1. c", "2. b", "3. a"]);
});

test("order / independent packages share a step", () => {
  assert.deepEqual(order({ d: "bc", c: "a", b: "a", a: "" }).lines, ["1. a", "2. b, c", "3. d"]);
});

test("order / a package waits for its deepest dependency", () => {
  assert.equal(order({ a: "", b: "a", c: "ab" }).lines[2], "3. c");
});

test("order / outside dependencies are ignored", () => {
  assert.deepEqual(order({ a: "z" }).lines, ["1. a"]);
});

test("order / a cycle is spelled out", () => {
  const { code, lines } = order({ a: "b", b: "c", c: "b" });
  assert.equal(code, 2);
  assert.match(lines[0], /: b -> c -> b$/);
});

test("order / naming a package brings in its dependents", () => {
  assert.deepEqual(order({ a: "", b: "a", c: "b", d: "c", e: "a" }, "b").lines, ["1. b", "2. c", "3. d"]);
});
