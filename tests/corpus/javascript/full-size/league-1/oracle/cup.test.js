import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { season } from "./site.js";

test("cup - top seeds are kept apart", () => {
  deepEqual(season("ABCDEFGH").items("/cup").slice(0, 4), ["1.1 A v H", "1.2 D v E", "1.3 B v G", "1.4 C v F"]);
});

test("cup - byes go to the top seeds", () => {
  deepEqual(season("ABCDEF").items("/cup"), ["1.2 D v E", "1.4 C v F", "2.1 A v TBC", "2.2 B v TBC", "3.1 TBC v TBC"]);
});

test("cup - the winner goes through", () => {
  const cup = season("ABCD");
  cup.post("/cup", { tie: "1.1", score: "0-2" });
  equal(cup.items("/cup")[2], "2.1 D v TBC");
});

test("cup - penalties settle a draw", () => {
  const cup = season("ABCD");
  cup.post("/cup", { tie: "1.2", score: "1-1", penalties: "3-4" });
  equal(cup.items("/cup")[2], "2.1 TBC v C");
});

test("cup - a draw without penalties is refused", () => {
  equal(season("ABCD").post("/cup", { tie: "1.1", score: "2-2" }).status, 400);
});

test("cup - a tie cannot be played before its teams are known", () => {
  equal(season("ABCD").post("/cup", { tie: "2.1", score: "1-0" }).status, 400);
});

test("cup - the final gives a champion", () => {
  const cup = season("ABCD");
  for (const tie of ["1.1", "1.2", "2.1"]) cup.post("/cup", { tie, score: "0-1" });
  match(cup.text("/cup"), /Winners: C/);
});

test("cup - changing a winner clears later scores", () => {
  const cup = season("ABCD");
  for (const tie of ["1.1", "1.2", "2.1"]) cup.post("/cup", { tie, score: "1-0" });
  cup.post("/cup", { tie: "1.1", score: "0-1" });
  equal(cup.items("/cup")[2], "2.1 D v B");
});
