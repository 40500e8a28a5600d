import { Knockout, readScore } from "drawsheet";
import { required } from "../refusal.js";
import { roundTitle, scoreLabel, sideLabel } from "../text.js";

const cupOf = (session) => required(session.cup, "make the draw first");

function matchLine({ number, sides, score, winner }) {
  const line = `${number}. ${sides.map(sideLabel).join(" v ")}`;
  return score ? `${line}: ${winner.entrant.name} ${scoreLabel(score)}` : line;
}

export const cupCommands = {
  draw: {
    about: "make a knockout draw",
    run(session) {
      session.cup = new Knockout(session.roster.list());
      return session.cup.rounds()[0].map(matchLine);
    },
  },
  result: {
    usage: "MATCH GAME...",
    about: "record or correct a knockout match",
    run(session, number, ...games) {
      const { winner, score } = cupOf(session).record(Number(number), readScore(games, session.format));
      return `${winner.entrant.name} win ${scoreLabel(score)}.`;
    },
  },
  bracket: {
    about: "show every round",
    run(session) {
      const cup = cupOf(session);
      const lines = cup.rounds().flatMap((matches) => [roundTitle(matches.length), ...matches.map(matchLine)]);
      return cup.champion ? [...lines, `Champions: ${cup.champion.name}`] : lines;
    },
  },
};
