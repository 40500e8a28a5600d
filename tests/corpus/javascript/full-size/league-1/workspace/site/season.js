const yellow = (team, shirt) => ({ team, shirt, colour: "yellow" });
const red = (team, shirt) => ({ team, shirt, colour: "red" });

export const sampleSeason = {
  name: "Vale Sunday League",
  teams: [
    { id: "ROV", name: "Brickworks Rovers", ground: "Kiln Field", kit: "#b3261e", rating: 1560 },
    { id: "ATH", name: "Canal Athletic", ground: "Lock Meadow", kit: "#1d4ed8", rating: 1525 },
    { id: "WAN", name: "Heath Wanderers", ground: "The Common", kit: "#15803d" },
    { id: "UTD", name: "Old Dairy United", ground: "Creamery Lane", kit: "#f4f4f5", deducted: 1 },
    { id: "ALB", name: "Gasworks Albion", ground: "Holder Park", kit: "#f59e0b", rating: 1470 },
    { id: "CAS", name: "Library Casuals", ground: "School Pitch 2", kit: "#6d28d9", rating: 1410 },
  ],
  matches: [
    { round: 1, home: "ROV", away: "CAS", score: [4, 0], cards: [yellow("CAS", 5)] },
    { round: 1, home: "ATH", away: "ALB", score: [2, 2], cards: [yellow("ALB", 8), yellow("ATH", 3)] },
    { round: 1, home: "UTD", away: "WAN", score: [0, 1], cards: [] },
    { round: 2, home: "CAS", away: "ATH", score: [1, 3], cards: [yellow("CAS", 5)] },
    { round: 2, home: "WAN", away: "ROV", score: [2, 1], cards: [red("ROV", 2)] },
    { round: 2, home: "ALB", away: "UTD", score: [1, 1], cards: [] },
    { round: 3, home: "WAN", away: "CAS", score: [0, 0], cards: [yellow("CAS", 5)] },
    { round: 3, home: "UTD", away: "ATH", score: [2, 0], cards: [yellow("ATH", 6), yellow("ATH", 6)] },
    { round: 3, home: "ROV", away: "ALB", score: [3, 1], cards: [] },
    { round: 4, home: "CAS", away: "UTD", score: null },
    { round: 4, home: "ALB", away: "WAN", score: null },
    { round: 4, home: "ATH", away: "ROV", score: null },
  ],
  cup: {
    entrants: ["ROV", "ATH", "WAN", "UTD", "ALB", "CAS"],
    scores: { 1.2: { score: [2, 2], penalties: [4, 5] } },
  },
};
