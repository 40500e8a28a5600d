import { useOpenLot } from "../hooks.js";
import { el, useMemo, useState } from "../runtime.js";
import { Alert, Fact, LotHeading, PaddleForm } from "../widgets.js";
import { countdown } from "../words.js";
import { BidSummary } from "./lot.js";

function useHammer({ endsAt, window, longest }, now) {
  const [stamps, setStamps] = useState([]);
  const { at, pushes } = useMemo(
    () =>
      stamps.reduce(
        (hammer, stamp) => {
          const later = Math.min(stamp + window, endsAt + longest);
          return later > hammer.at ? { at: later, pushes: hammer.pushes + 1 } : hammer;
        },
        { at: endsAt, pushes: 0 },
      ),
    [stamps],
  );
  return { left: Math.max(0, at - now), fallen: now >= at, pushes, stamp: () => setStamps([...stamps, now]) };
}

export function TimedSale({ lot, now }) {
  const sale = useOpenLot(lot.terms);
  const hammer = useHammer(lot.terms, now);

  function onSend(bidder, ceiling) {
    if (hammer.fallen) return;
    const challenger = bidder !== sale.leader;
    if (sale.bid(bidder, ceiling) && challenger) hammer.stamp();
  }

  return [
    el(LotHeading, { lot }),
    el(Fact, { id: "clock", label: "Time left" }, hammer.fallen ? "Closed" : countdown(hammer.left)),
    el(Fact, { id: "extensions", label: "Extensions" }, hammer.pushes),
    el(BidSummary, { sale, hasReserve: lot.terms.reserve > 0 }),
    el(PaddleForm, { label: "Your maximum", action: "Bid", disabled: hammer.fallen, onSend }),
    el(Alert, { refusal: sale.refusal }),
  ];
}
