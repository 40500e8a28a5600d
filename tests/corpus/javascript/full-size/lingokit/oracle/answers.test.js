import assert from "node:assert/strict";
import test from "node:test";
import { learner } from "./learner.js";

for (const [name, typed, reply] of [
  ["an exact answer", "tree el árbol", "Correct"],
  ["case and spacing do not matter", "window  LA   Ventana", "Correct"],
  ["punctuation is optional", "hello hola", "Correct"],
  ["either alternative will do", "car el carro", "Correct"],
  ["a missing accent is pointed out", "tree el arbol", "Mind the accent: el árbol"],
  ["n is not ñ", "year el ano", "No: el año"],
  ["the wrong article is pointed out", "bridge la puente", "Mind the article: el puente"],
  ["a missing article is pointed out", "door puerta", "Mind the article: la puerta"],
  ["a dropped letter is forgiven", "window la ventna", "Nearly: la ventana"],
  ["swapped letters are forgiven", "fridge el frigorifcio", "Nearly: el frigorífico"],
  ["short words must be exact", "sea el mal", "No: el mar"],
  ["two slips are too many", "window la bentena", "No: la ventana"],
]) {
  test(`answers: ${name}`, () => assert.deepEqual(learner().type(`say ${typed}`), [reply]));
}
