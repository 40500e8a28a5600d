import { useFallingPrice } from "../hooks.js";
import { el } from "../runtime.js";
import { Alert, Fact, List, LotHeading, PaddleForm } from "../widgets.js";
import { countdown, money, paddle } from "../words.js";

const receipt = ({ buyer, quantity, price, total }) => `${paddle(buyer)}: ${quantity} at ${money(price)} = ${money(total)}`;

export function Clearance({ lot, now }) {
  const sale = useFallingPrice(lot.terms, now);
  const saving = Math.round((1 - sale.price / lot.terms.start) * 100);
  return [
    el(LotHeading, { lot }),
    el(Fact, { id: "price", label: "Each" }, money(sale.price)),
    saving > 0 && el("span", { class: saving >= 50 ? "flash hot" : "flash" }, `${saving}% off`),
    el(Fact, { id: "drop", label: "Next drop" }, sale.nextDropIn === null ? "none" : countdown(sale.nextDropIn)),
    el(Fact, { id: "stock", label: "Left" }, sale.stock),
    el(PaddleForm, { label: "How many", action: "Buy", onSend: sale.buy }),
    el(Alert, { refusal: sale.refusal }),
    el(List, { id: "sales", items: sale.sales.map(receipt) }),
  ];
}
