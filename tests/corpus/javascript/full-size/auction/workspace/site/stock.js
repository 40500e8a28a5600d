export const LOTS = {
  barometer: {
    number: 14,
    title: "A mahogany wheel barometer",
    department: "Instruments",
    condition: "Silvered dial rubbed; the thermometer is a later replacement.",
    estimate: [80, 140],
    terms: { opening: 20 },
  },
  trunk: {
    number: 31,
    title: "A canvas steamer trunk",
    department: "Furniture",
    condition: "One strap is gone. Labels for three shipping lines.",
    estimate: [60, 90],
    terms: { opening: 20, endsAt: 600, window: 120, longest: 300 },
  },
  chairs: {
    number: 32,
    title: "Stacking chapel chairs",
    department: "Furniture",
    condition: "Elm seats, some with hymn-book racks.",
    estimate: [25, 45],
    terms: { start: 60, floor: 22, drop: 5, every: 30, stock: 10 },
  },
  moorings: {
    number: 77,
    title: "A season's river mooring",
    department: "Sundries",
    condition: "For boats of up to nine metres.",
    estimate: [300, 650],
    terms: { reserve: 200, units: 1 },
  },
};
