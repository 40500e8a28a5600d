const ROWS = `
11 | Brass sextant  | 1790 | brass | gallery 1
12 | Oak figurehead | 1841 | wood  | entrance hall
13 | Signal lantern | 1902 | brass |
14 | Fishing float  | 1920 | glass | gallery 3
15 | Ditty box      | 1866 | wood  |
16 | Deck prism     | 1855 | glass | gallery 2
17 | Diving helmet  | 1911 | brass | gallery 3
`;

export const catalogue = ROWS.trim()
  .split("\n")
  .map((row) => {
    const [id, title, year, material, room] = row.split("|").map((cell) => cell.trim());
    return { id, title, year: Number(year), material, room: room || null };
  });

export const MATERIALS = [...new Set(catalogue.map((item) => item.material))].sort();

export const PROGRAMME = {
  2030: ["Knots for beginners"],
  2031: ["Night at the boatyard", "Shanty weekend"],
};

export function linksTo(items) {
  return Object.fromEntries(items.map((item) => [item.title, `/collection/${item.id}`]));
}

export function caption({ material, year, room }) {
  const made = `${material[0].toUpperCase()}${material.slice(1)}, about ${Math.round(year / 10) * 10}`;
  return `${made}. ${room ? `See it in the ${room}.` : "Not on display."}`;
}
