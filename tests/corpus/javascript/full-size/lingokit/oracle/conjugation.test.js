import assert from "node:assert/strict";
import test from "node:test";
import { learner } from "./learner.js";

const forms = (request) => learner().type(`verb ${request}`).map((line) => line.replace(/^\S+\s+/, ""));

for (const [request, expected] of [
  ["hablar", "hablo,hablas,habla,hablamos,habláis,hablan"],
  ["vivir preterite", "viví,viviste,vivió,vivimos,vivisteis,vivieron"],
  ["comer imperfect", "comía,comías,comía,comíamos,comíais,comían"],
  ["entender", "entiendo,entiendes,entiende,entendemos,entendéis,entienden"],
  ["buscar preterite", "busqué,buscaste,buscó,buscamos,buscasteis,buscaron"],
  ["tener", "tengo,tienes,tiene,tenemos,tenéis,tienen"],
  ["salir future", "saldré,saldrás,saldrá,saldremos,saldréis,saldrán"],
  ["ir", "voy,vas,va,vamos,vais,van"],
  ["acostarse", "me acuesto,te acuestas,se acuesta,nos acostamos,os acostáis,se acuestan"],
]) {
  test(`conjugation: ${request}`, () => assert.equal(forms(request).join(), expected));
}

test("conjugation: a noun is turned away", () => {
  assert.deepEqual(learner().type("verb mesa"), ["Sorry: mesa is not an infinitive"]);
});
