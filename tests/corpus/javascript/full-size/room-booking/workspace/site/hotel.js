import { CancellationPolicy, Inventory, Ledger, Offers, RateCard, defineRoomType } from "../engine/index.js";

export const ROOMS = [
  {
    id: "single",
    name: "Pilot's Cabin",
    units: 2,
    sleeps: 1,
    rate: 7000,
    blurb: "Under the eaves, with a porthole window and a very good reading lamp.",
  },
  {
    id: "double",
    name: "Quayside Double",
    units: 3,
    sleeps: 2,
    rate: 10000,
    blurb: "Looks over the moorings. Expect gulls at first light.",
  },
  {
    id: "family",
    name: "Net Loft",
    units: 1,
    sleeps: 4,
    rate: 18000,
    blurb: "The whole top floor of the old store, with bunks behind a curtain.",
  },
].map(defineRoomType);

const PRICING = {
  seasons: [
    { name: "Summer", from: "07-01", to: "08-31", percent: 150 },
    { name: "Winter", from: "11-15", to: "02-15", percent: 80 },
  ],
  weekendSupplement: 2000,
  longStay: { nights: 7, percent: 10 },
  cityTax: { cents: 250, maxNights: 5 },
};

const RESTRICTIONS = {
  closures: [
    { from: "2025-12-24", to: "2025-12-26" },
    { from: "2025-10-06", to: "2025-10-12", room: "family" },
  ],
  minimumStays: [{ from: "2025-08-08", to: "2025-08-10", nights: 3 }],
};

const CODES = [
  { code: "EARLY15", kind: "percent", percent: 15, daysAhead: 60 },
  { code: "FOURTH", kind: "free-night", minNights: 4 },
  { code: "GIFT150", kind: "amount", cents: 15000 },
  { code: "THAW", kind: "percent", percent: 20, expires: "2025-03-31" },
];

export function openHotel() {
  const ledger = new Ledger();
  return {
    name: "The Harbour Light",
    ledger,
    inventory: new Inventory(ROOMS, ledger, RESTRICTIONS),
    rates: new RateCard(ROOMS, PRICING),
    offers: new Offers(CODES),
    policy: new CancellationPolicy([
      { days: 14, percent: 100 },
      { days: 3, percent: 50 },
    ]),
  };
}
