import { el, useState } from "../runtime.js";
import { LOTS } from "../stock.js";
import { money } from "../words.js";

const PREMIUM = [
  { upTo: 500, rate: 0.24 },
  { upTo: Infinity, rate: 0.18 },
];

function withPremium(hammerPrice) {
  let total = hammerPrice;
  let below = 0;
  for (const { upTo, rate } of PREMIUM) {
    total += Math.max(0, Math.min(hammerPrice, upTo) - below) * rate;
    below = upTo;
  }
  return Math.ceil(total);
}

export function Catalogue() {
  const [watched, setWatched] = useState([]);
  const lots = Object.values(LOTS).sort((a, b) => a.number - b.number);
  const departments = [...new Set(lots.map((lot) => lot.department))].sort();
  const toggle = (lot) => setWatched(watched.includes(lot) ? watched.filter((other) => other !== lot) : [...watched, lot]);
  const budget = watched.reduce((sum, lot) => sum + withPremium(lot.estimate[1]), 0);

  const entry = (lot) =>
    el(
      "li",
      null,
      `${lot.number}. ${lot.title}, ${lot.estimate.map(money).join(" to ")} `,
      el("button", { "aria-pressed": String(watched.includes(lot)), onClick: () => toggle(lot) }, "Watch"),
    );

  return [
    el("h1", null, "Autumn sale"),
    departments.map((name) =>
      el("section", null, el("h2", null, name), el("ul", null, lots.filter((lot) => lot.department === name).map(entry))),
    ),
    watched.length > 0 && el("p", null, `Allow ${money(budget)}, with the premium, for the lots you are watching.`),
  ];
}
