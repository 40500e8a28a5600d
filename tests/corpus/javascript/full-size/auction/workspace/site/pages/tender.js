import { useTenders } from "../hooks.js";
import { el } from "../runtime.js";
import { Alert, Fact, List, LotHeading, PaddleForm } from "../widgets.js";
import { money, paddle } from "../words.js";

function letters(ranking, { units, reserve }) {
  const successful = ranking.slice(0, units);
  const firstOut = ranking[units];
  const due = firstOut ? firstOut.amount : reserve;
  return successful.map(({ bidder }) => ({ bidder, due }));
}

function Opened({ ranking, terms }) {
  const awards = letters(ranking, terms).map(({ bidder, due }) => `${paddle(bidder)} pays ${money(due)}`);
  return [
    el("h2", null, "Tenders"),
    el(List, { id: "ranking", items: ranking.map(({ bidder, amount }) => `${paddle(bidder)} ${money(amount)}`) }),
    el("h2", null, "Awards"),
    el(List, { id: "awards", items: awards.length > 0 ? awards : ["Unsold"] }),
  ];
}

export function Tender({ lot }) {
  const box = useTenders(lot.terms);
  return [
    el(LotHeading, { lot }),
    el(Fact, { id: "count", label: "Envelopes" }, box.count),
    el(PaddleForm, { action: "Seal", disabled: box.ranking !== null, onSend: box.submit }),
    el(Alert, { refusal: box.refusal }),
    box.ranking
      ? el(Opened, { ranking: box.ranking, terms: lot.terms })
      : el("button", { id: "open", onClick: box.open }, "Open the box"),
  ];
}
