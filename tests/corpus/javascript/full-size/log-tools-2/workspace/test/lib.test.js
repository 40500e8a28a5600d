import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as logsift from "../lib/index.js";

const record = (time, message = "", level = "info", fields = {}) => ({ time, message, level, fields, stack: [] });

describe("parseDuration", () => {
  it("knows the units", () => {
    assert.deepEqual(["250ms", "1.5s", "2m"].map(logsift.parseDuration), [250, 1500, 120_000]);
  });

  it("wants a unit", () => {
    assert.throws(() => logsift.parseDuration("15"), logsift.LogError);
  });
});

describe("mergeByTime", () => {
  it("keeps an untimed line with the one before it", () => {
    const merged = logsift.mergeByTime([[record(1, "a"), record(null, "b"), record(5, "d")], [record(2, "c")]]);
    assert.equal([...merged].map(({ message }) => message).join(""), "abcd");
  });
});

describe("percentile", () => {
  it("never interpolates", () => {
    assert.equal(logsift.percentile([1, 100], 50), 1);
    assert.equal(logsift.percentile([1, 100], 51), 100);
  });
});

describe("createRedactor", () => {
  it("leaves its input alone", () => {
    const original = record(0, "", "info", { token: "made-up" });
    logsift.createRedactor()(original);
    assert.equal(original.fields.token, "made-up");
  });
});

describe("compareLogs", () => {
  it("finds messages that came and went", () => {
    const changes = logsift.compareLogs([record(0, "old 1")], [record(1, "fresh 2")]);
    assert.deepEqual(changes.map(({ kind }) => kind), ["new", "gone"]);
  });
});

describe("findSilences", () => {
  it("follows each source separately", () => {
    const log = [0, 5, 10, 15].map((time) => record(time, "", "info", { host: time % 15 ? "b" : "a" }));
    assert.deepEqual(logsift.findSilences(log, { by: "host", longerThan: 9 }), [{ source: "a", from: 0, to: 15 }]);
  });
});
