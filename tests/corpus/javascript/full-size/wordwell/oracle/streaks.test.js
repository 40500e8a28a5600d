import assert from "node:assert/strict";
import test from "node:test";
import { learner } from "./learner.js";

// One digit for each day: how many words were reviewed. The last digit is today.
function after(days) {
  const { type, wait } = learner();
  for (const count of days) {
    wait();
    for (let n = 0; n < Number(count); n++) type("rate sea good");
  }
  return type("streak");
}

for (const [name, days, line] of [
  ["nothing yet", "0", "Streak 0, best 0, 0 freezes"],
  ["days add up", "232", "Streak 3, best 3, 0 freezes"],
  ["today is not missed yet", "220", "Streak 2, best 2, 0 freezes"],
  ["falling short breaks it", "2212", "Streak 1, best 2, 0 freezes"],
  ["five days earn a freeze", "22222", "Streak 5, best 5, 1 freeze"],
  ["a freeze covers one day", "2222202", "Streak 6, best 6, 0 freezes"],
  ["a freeze does not cover two", "22222002", "Streak 1, best 5, 0 freezes"],
  ["only two freezes are kept", "2".repeat(15), "Streak 15, best 15, 2 freezes"],
]) {
  test(`streaks: ${name}`, () => assert.equal(after(days)[0], line));
}

test("streaks: what is left of the goal", () => {
  assert.deepEqual([after("1")[1], after("3")[1]], ["1 review to go today", "Goal met"]);
});
