import assert from "node:assert/strict";
import { it } from "node:test";
import { browse } from "./browser.js";

const withdraw = (page, paddle) => page.fill("paddle", paddle).press("withdraw");

it("withdrawal: the only bid leaves the lot empty", () => {
  assert.equal(withdraw(browse("lot").send(1, 50), 1).read("leader"), "No bids");
});

it("withdrawal: the lead passes to the runner-up", () => {
  assert.equal(withdraw(browse("lot").send(1, 50).send(2, 80), 2).read("leader"), "Paddle 1 at £20");
});

it("withdrawal: the price falls when the underbidder goes", () => {
  assert.equal(withdraw(browse("lot").send(1, 90).send(2, 30).send(3, 60), 3).read("leader"), "Paddle 1 at £32");
});

it("withdrawal: a paddle with no bid is told so", () => {
  assert.equal(withdraw(browse("lot"), 9).read("alert"), "You have no bid on this lot.");
});
