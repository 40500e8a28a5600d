import assert from "node:assert/strict";
import test from "node:test";
import { building } from "./building.js";

// Published RFC 6238 values for two neighbouring time steps.
const [EARLIER, CURRENT] = ["081804", "050471"];

function atComms(minutesLater = 0) {
  const desk = building("2005-03-18T01:58:31", "1001");
  desk.wait(minutesLater);
  return (code) => {
    const shown = desk.present("1001", "comms", { code });
    desk.present("1001", "comms", { direction: "out" });
    return shown;
  };
}

test("codes: the current code opens the door", () => assert.equal(atComms()(CURRENT), "Welcome"));
test("codes: a space in the middle is fine", () => assert.equal(atComms()("050 471"), "Welcome"));
test("codes: a slow token is tolerated", () => assert.equal(atComms()(EARLIER), "Welcome"));
test("codes: a fast token is tolerated", () => assert.equal(atComms(-0.5)(CURRENT), "Welcome"));
test("codes: a minute-old code is refused", () => assert.equal(atComms(1)(CURRENT), "Wrong code"));
test("codes: a short code is refused", () => assert.equal(atComms()("50471"), "Wrong code"));

test("codes: a code works once", () => {
  assert.deepEqual([CURRENT, CURRENT].map(atComms()), ["Welcome", "Wait for the next code"]);
});

test("codes: an older code is no good after a newer one", () => {
  assert.deepEqual([CURRENT, EARLIER].map(atComms()), ["Welcome", "Wait for the next code"]);
});

test("codes: the next code works after the last", () => {
  assert.deepEqual([EARLIER, CURRENT, CURRENT].map(atComms()), ["Welcome", "Welcome", "Wait for the next code"]);
});
