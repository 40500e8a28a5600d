import { useField } from "./hooks.js";
import { el } from "./runtime.js";
import { amountFrom, explain, money } from "./words.js";

export function LotHeading({ lot }) {
  return el(
    "header",
    null,
    el("h1", null, `Lot ${lot.number}: ${lot.title}`),
    el("p", null, lot.condition),
    el("p", { class: "estimate" }, `Estimate ${lot.estimate.map(money).join(" to ")}`),
  );
}

export function Fact({ id, label, children }) {
  return el("p", { class: "fact" }, el("b", null, label), " ", el("output", { id }, children));
}

export function Alert({ refusal }) {
  return el("p", { id: "alert", role: "alert" }, refusal && explain(refusal));
}

export function PaddleForm({ label = "Amount", action, disabled = false, onSend, onWithdraw }) {
  const who = useField();
  const amount = useField();
  return el(
    "fieldset",
    null,
    el("label", null, "Paddle", el("input", { id: "paddle", ...who })),
    el("label", null, label, el("input", { id: "amount", inputmode: "numeric", ...amount })),
    el("button", { id: "send", disabled, onClick: () => onSend(who.value, amountFrom(amount.value)) }, action),
    onWithdraw && el("button", { id: "withdraw", onClick: () => onWithdraw(who.value) }, "Withdraw my bid"),
  );
}

export function List({ id, items }) {
  return el("ol", { id }, items.map((item) => el("li", null, item)));
}
