import assert from "node:assert/strict";
import test from "node:test";
import { learner } from "./learner.js";

for (const [name, lines, reply] of [
  ["blanks are numbered and sized", ["gap [Yo] como [pan]."], ["(1)__ como (2)___."]],
  ["a clue follows its blank", ["gap 2"], ["Ayer (1)______ <ir> al mercado."]],
  ["hints uncover letters", ["gap Un [gato]", "hint", "hint"], ["Un (1)ga__"]],
  ["hints keep the last letter back", ["gap [Yo] leo", "hint", "hint"], ["(1)Y_ leo"]],
  ["full marks show the sentence", ["gap [Yo] como [pan].", "fill yo, PAN"], ["2/2", "Yo como pan."]],
  ["misses are listed", ["gap [a] [b] [c]", "fill x, b"], ["1/3", "Look again at 1 and 3"]],
  ["alternatives count", ["gap 3", "fill carro"], ["1/1", "El coche está en la esquina."]],
  ["brackets can be escaped", ["gap \\[sic\\] [sí]"], ["[sic] (1)__"]],
  ["an open bracket is an error", ["gap Un [gato"], ["Sorry: unbalanced bracket"]],
]) {
  test(`cloze: ${name}`, () => assert.deepEqual(lines.map(learner().type).at(-1), reply));
}
