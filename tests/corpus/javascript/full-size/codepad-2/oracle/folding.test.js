import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { pad } from "./pad.js";

const SOURCE = ["¦class A:", "    def f():", "        one", "", "        two", "    def g():", "        three", "", "end"].join("\n");
const open = () => pad("python", SOURCE);

test("folding - block headers get a marker", () => deepEqual(open().foldable(), [1, 2, 6]));
test("folding - a block hides, inner blank line included", () => deepEqual(open().gutter(2).lines(), [1, 2, 6, 7, 8, 9]));
test("folding - a trailing blank line stays", () => deepEqual(open().gutter(1).lines(), [1, 8, 9]));
test("folding - a second click reopens", () => equal(open().gutter(1).gutter(1).lines().length, 9));
test("folding - an inner fold is remembered", () => deepEqual(open().gutter(6).gutter(1).gutter(1).lines(), [1, 2, 3, 4, 5, 6, 8, 9]));
test("folding - a plain line does nothing", () => equal(open().gutter(3).lines().length, 9));
test("folding - a fold moves down with its text", () => deepEqual(open().gutter(6).press("Enter").lines(), [1, 2, 3, 4, 5, 6, 7, 9, 10]));
