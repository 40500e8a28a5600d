export const objects = [
  { id: 11, title: "Brass sextant", year: 1790, material: "brass", onShow: true },
  { id: 12, title: "Oak figurehead", year: 1841, material: "wood", onShow: true },
  { id: 13, title: "Signal lantern", year: 1902, material: "brass", onShow: false },
  { id: 14, title: "Fishing float", year: 1920, material: "glass", onShow: true },
  { id: 15, title: "Ditty box", year: 1866, material: "wood", onShow: false },
  { id: 16, title: "Deck prism", year: 1855, material: "glass", onShow: true },
  { id: 17, title: "Diving helmet", year: 1911, material: "brass", onShow: true },
];

export const materials = ["brass", "glass", "wood"];

export const visitSections = [
  { id: "hours", heading: "Opening hours", text: "Ten until five, closed on Mondays.", top: 240 },
  { id: "access", heading: "Access", text: "Every gallery can be reached by lift.", top: 880 },
  { id: "cafe", heading: "Café", text: "On the quay side, with soup until two.", top: 1400 },
];

export const events = [
  { year: 2030, title: "Knots for beginners" },
  { year: 2031, title: "Night at the boatyard" },
  { year: 2031, title: "Shanty weekend" },
];

export function century(year) {
  const number = Math.ceil(year / 100);
  const suffix = number % 10 === 1 && number !== 11 ? "st" : "th";
  return `${number}${suffix} century`;
}
