import assert from "node:assert/strict";
import test from "node:test";
import { learner } from "./learner.js";

for (const [name, ratings, reply] of [
  ["a new word comes back tomorrow", "good", "tomorrow (ease 250%)"],
  ["an easy new word waits four days", "easy", "in 4 days (ease 265%)"],
  ["intervals grow by the ease", "good good good", "in 8 days (ease 250%)"],
  ["hard still adds a day", "good hard", "in 2 days (ease 235%)"],
  ["forgetting starts over", "good good again good", "tomorrow (ease 230%)"],
  ["ease has a floor", "again again again again again again again", "again today (ease 130%)"],
  ["intervals stop at half a year", "easy easy easy easy easy", "in 180 days (ease 325%)"],
]) {
  test(`scheduling: ${name}`, () => {
    const { type } = learner();
    assert.deepEqual(ratings.split(" ").map((rating) => type(`rate sea ${rating}`)).at(-1), [`sea: ${reply}`]);
  });
}

test("scheduling: three new words are offered", () => {
  assert.deepEqual(learner().type("due"), ["tree (new)", "sea (new)", "mountain (new)"]);
});

test("scheduling: the longest overdue word leads", () => {
  const { type, wait } = learner();
  type("rate tree easy");
  type("rate sea good");
  assert.equal(type("due")[0], "mountain (new)");
  wait(5);
  assert.deepEqual(type("due").slice(0, 2), ["sea", "tree"]);
});
