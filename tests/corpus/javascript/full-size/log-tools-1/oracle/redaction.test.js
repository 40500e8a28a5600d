import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { at, cli } from "./harness.js";

const shared = async (msg, extra, ...flags) => JSON.parse((await cli("share", [at(0, "info", msg, extra)], ...flags)).out[0]);

test("redaction - e-mail keeps its first letter and domain", async () => {
  equal((await shared("sent to guest.one@example.org")).message, "sent to g***@example.org");
});

test("redaction - bearer tokens", async () => {
  equal((await shared("header Bearer abc.def was refused")).message, "header Bearer [redacted] was refused");
});

test("redaction - secret fields at any depth", async () => {
  const { fields } = await shared("login", { user: { name: "x", Password: "made-up" }, api_token: "made-up" });
  deepEqual(fields, { user: { name: "x", Password: "[redacted]" }, api_token: "[redacted]" });
});

test("redaction - extra keys", async () => {
  deepEqual((await shared("call", { phone: "555", n: 1 }, "--key", "phone")).fields, { phone: "[redacted]", n: 1 });
});

test("redaction - card numbers keep four digits", async () => {
  equal((await shared("charged 4242 4242 4242 4242 ok")).message, "charged [card 4242] ok");
});

test("redaction - card numbers in fields", async () => {
  deepEqual((await shared("pay", { notes: ["4111-1111-1111-1111"] })).fields, { notes: ["[card 1111]"] });
});

test("redaction - a long order number is left alone", async () => {
  equal((await shared("order 1234567890123456")).message, "order 1234567890123456");
});
