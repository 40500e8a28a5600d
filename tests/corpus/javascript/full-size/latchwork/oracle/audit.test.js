import assert from "node:assert/strict";
import test from "node:test";
import { lobby } from "./building.js";

function morning() {
  const desk = lobby("1002", "5555");
  desk.present("1002", "stores", { pin: "7305" });
  desk.suspend("1003");
  return { lines: desk.download().split("\n"), verify: (lines) => desk.verify(lines.join("\n")) };
}

for (const [name, edit, shown] of [
  ["an untouched download verifies", (lines) => lines, "Intact: 4 entries"],
  ["an edit is located", (lines) => lines.with(1, lines[1].replace("5555", "1001")), "Line 2 has been changed"],
  ["a removed line is noticed", (lines) => lines.toSpliced(1, 1), "Line 2 is out of sequence"],
  ["a short copy is noticed", (lines) => lines.slice(0, 3), "Line 4 is missing"],
  ["a damaged line is reported", (lines) => lines.with(2, "{"), "Line 3 cannot be read"],
]) {
  test(`audit: ${name}`, () => {
    const { lines, verify } = morning();
    assert.equal(verify(edit(lines)), shown);
  });
}

test("audit: entries are numbered", () => {
  assert.deepEqual(morning().lines.map((line) => JSON.parse(line).seq), [1, 2, 3, 4]);
});

test("audit: PINs are not written down", () => {
  const entry = JSON.parse(morning().lines[2]);
  assert.deepEqual([entry.door, entry.pin], ["stores", undefined]);
});
