import { Refusal, required } from "../refusal.js";
import { align, clock } from "../text.js";

const MINUTES_A_GAME = 9;
const SHARES = [
  ["Champions", 0.5, 1],
  ["Runners-up", 0.25, 1],
  ["Beaten semi-finalists", 0.125, 2],
];

function startTime(text) {
  const found = /^(\d{1,2}):(\d\d)$/.exec(text);
  if (!found) throw new Refusal("give the time as 19:30");
  return Number(found[1]) * 60 + Number(found[2]);
}

export const eveningCommands = {
  courts: {
    usage: "COUNT [START]",
    about: "give the league matches courts and times",
    run(session, count, start = "19:00") {
      const courts = Math.max(1, Number.parseInt(count, 10) || 1);
      const slot = Math.ceil((session.format.bestOf * MINUTES_A_GAME) / 5) * 5;
      const rows = [];
      let now = startTime(start);
      for (const { pairs } of required(session.league, "start the league first").rounds) {
        pairs.forEach(([home, away], i) => {
          rows.push([clock(now + Math.floor(i / courts) * slot), `court ${(i % courts) + 1}`, `${home.name} v ${away.name}`]);
        });
        now += Math.ceil(pairs.length / courts) * slot;
      }
      return [...align(rows), `Lights off at ${clock(now)}.`];
    },
  },
  prizes: {
    usage: "POT",
    about: "share out the entry money",
    run(session, pot) {
      if (!(Number(pot) > 0)) throw new Refusal("how much is in the pot?");
      const rows = SHARES.map(([who, share, count]) => [who, Math.floor(pot * share), count]);
      rows[0][1] += pot - rows.reduce((sum, [, amount, count]) => sum + amount * count, 0);
      return align(rows.map(([who, amount, count]) => [who, count > 1 ? `${amount} each` : amount]));
    },
  },
};
