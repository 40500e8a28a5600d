import { Catalogue } from "./pages/catalogue.js";
import { Clearance } from "./pages/clearance.js";
import { LotPage } from "./pages/lot.js";
import { Tender } from "./pages/tender.js";
import { TimedSale } from "./pages/timed.js";
import { createRoot, el } from "./runtime.js";
import { LOTS } from "./stock.js";

const PAGES = {
  catalogue: { title: "Catalogue", component: Catalogue },
  lot: { title: "Open bidding", component: LotPage, lot: LOTS.barometer },
  timed: { title: "Timed sale", component: TimedSale, lot: LOTS.trunk },
  clearance: { title: "Clearance", component: Clearance, lot: LOTS.chairs },
  tender: { title: "Sale by tender", component: Tender, lot: LOTS.moorings },
};

function Shell({ current, children }) {
  const links = Object.entries(PAGES).map(([id, { title }]) =>
    el("a", { href: `#${id}`, "aria-current": id === current && "page" }, title),
  );
  return el("div", { class: "saleroom" }, el("nav", null, links), el("main", null, children));
}

/** `clock` gives the seconds since the sale opened. `terms` overrides those of the page's lot. */
export function visit(id, { clock = () => 0, terms = {} } = {}) {
  const page = PAGES[id];
  if (!page) throw new Error(`There is no ${id} page`);
  const root = createRoot();
  const lot = page.lot && { ...page.lot, terms: { ...page.lot.terms, ...terms } };
  return () => root.render(el(Shell, { current: id }, el(page.component, { lot, now: clock() })));
}
