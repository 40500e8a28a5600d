export const OFFICIALS = [
  { badge: "R-104", level: 5, connected: ["ROV"], away: [] },
  { badge: "R-117", level: 6, connected: [], away: [4] },
  { badge: "R-121", level: 7, connected: ["ATH", "CAS"], away: [] },
  { badge: "R-130", level: 7, connected: ["WAN"], away: [2] },
];

const FEES = { 5: 38, 6: 34, 7: 30 };

export const feeFor = (official) => FEES[official.level];

/** Shares the whistle around, keeping referees away from clubs they have ties with. */
export function appoint(matches, officials = OFFICIALS) {
  const taken = new Map(officials.map((official) => [official, []]));
  return matches.map((match) => {
    const [official] = officials
      .filter((candidate) => !candidate.away.includes(match.round))
      .filter((candidate) => !taken.get(candidate).includes(match.round))
      .filter((candidate) => !candidate.connected.some((id) => id === match.home || id === match.away))
      .sort((a, b) => taken.get(a).length - taken.get(b).length || a.level - b.level);
    taken.get(official)?.push(match.round);
    return { match, official };
  });
}
