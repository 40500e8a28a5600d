export const PUZZLES = {
  "last-steps": {
    blurb: "Eight cards from the end.",
    position: {
      home: "JC JD JH JS",
      stock: "QC KD",
      tableau: ["#QH KS", "#QS KH", "KC QD"],
    },
  },
  "make-room": {
    blurb: "The kings are in the way.",
    position: {
      home: "TC TD TH TS",
      waste: "JS",
      tableau: ["#JC KH", "#JD KS", "#JH KC", "QS", "QH", "QC", "KD QD"],
    },
  },
};

export function listPuzzles() {
  return Object.entries(PUZZLES)
    .map(([name, { blurb }]) => `${name.padEnd(12)} ${blurb}`)
    .join("\n");
}
