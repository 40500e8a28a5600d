import { clubLink, row, sheet } from "./common.js";

export default {
  path: /^\/discipline$/,
  title: "Suspensions",
  render({ clubs }) {
    const rows = [];
    for (const club of clubs.values()) {
      for (const { shirt, out, why } of club.squad.values()) {
        if (out > 0) rows.push(row(clubLink(club), `No. ${shirt}`, out === 1 ? "1 match" : `${out} matches`, why));
      }
    }
    return sheet(["Club", "Player", "Misses", "Offence"], rows, "No one is suspended.");
  },
};
