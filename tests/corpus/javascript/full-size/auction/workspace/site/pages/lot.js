import { useOpenLot } from "../hooks.js";
import { el } from "../runtime.js";
import { Alert, Fact, LotHeading, PaddleForm } from "../widgets.js";
import { money, paddle } from "../words.js";

export function BidSummary({ sale, hasReserve }) {
  return [
    el(Fact, { id: "leader", label: "With" }, sale.leader === null ? "No bids" : `${paddle(sale.leader)} at ${money(sale.price)}`),
    el(Fact, { id: "minimum", label: "Next bid" }, money(sale.minimum)),
    el(Fact, { id: "count", label: "Bids" }, sale.bids.length),
    hasReserve && el(Fact, { id: "reserve", label: "Reserve" }, sale.reserveMet ? "met" : "not met"),
  ];
}

export function LotPage({ lot }) {
  const sale = useOpenLot(lot.terms);
  return [
    el(LotHeading, { lot }),
    el(BidSummary, { sale, hasReserve: lot.terms.reserve > 0 }),
    el(PaddleForm, { label: "Your maximum", action: "Bid", onSend: sale.bid, onWithdraw: sale.retract }),
    el(Alert, { refusal: sale.refusal }),
  ];
}
