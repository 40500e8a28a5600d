import { buyAtCurrentPrice, fallingLot, nextDropIn, priceAt } from "../dutch.js";
import { openLot, placeBid, retractBid, standing } from "../english.js";
import { accepted } from "../outcome.js";
import { rankTenders, submitTender, tenderBox } from "../sealed.js";

/** Give it React, Preact's hooks, or anything else with these two functions. */
export function bindHooks({ useState, useMemo }) {
  function useOutcome(create) {
    const [outcome, setOutcome] = useState(() => accepted(create()));
    const act = (action, ...args) => {
      const next = action(outcome.state, ...args);
      setOutcome(next);
      return next.refusal === null;
    };
    return [outcome.state, outcome.refusal, act];
  }

  function useOpenLot(terms) {
    const [lot, refusal, act] = useOutcome(() => openLot(terms));
    const current = useMemo(() => standing(lot), [lot]);
    return {
      ...current,
      bids: lot.bids,
      refusal,
      bid: (bidder, ceiling) => act(placeBid, bidder, ceiling),
      retract: (bidder) => act(retractBid, bidder),
    };
  }

  function useFallingPrice(terms, now) {
    const [lot, refusal, act] = useOutcome(() => fallingLot({ opensAt: now, ...terms }));
    return {
      price: priceAt(lot, now),
      nextDropIn: nextDropIn(lot, now),
      stock: lot.stock,
      sales: lot.sales,
      refusal,
      buy: (buyer, quantity) => act(buyAtCurrentPrice, buyer, quantity, now),
    };
  }

  function useTenders(terms) {
    const [box, refusal, act] = useOutcome(() => tenderBox(terms));
    const [opened, setOpened] = useState(false);
    return {
      count: box.tenders.length,
      ranking: useMemo(() => (opened ? rankTenders(box) : null), [box, opened]),
      refusal,
      submit: (bidder, amount) => !opened && act(submitTender, bidder, amount),
      open: () => setOpened(true),
    };
  }

  return { useOpenLot, useFallingPrice, useTenders };
}
