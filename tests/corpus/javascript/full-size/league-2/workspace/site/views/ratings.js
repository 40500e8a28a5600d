import { clubLink, meter, row, sheet } from "./common.js";

export default {
  path: /^\/ratings$/,
  title: "Power ratings",
  render({ clubs, elo }) {
    const entries = [...clubs.values()]
      .map((club) => ({ club, value: club.strength ?? elo.ratingOf(club.id) }))
      .sort((a, b) => b.value - a.value);
    const rows = entries.map(({ club, value }) => row(clubLink(club), value.toFixed(0), meter((value - 1200) / 600)));
    return sheet(["Club", "Rating", ""], rows);
  },
};
