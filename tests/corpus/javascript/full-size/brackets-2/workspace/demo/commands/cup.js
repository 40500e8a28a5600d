import { byLot, createKnockout } from "drawsheet";
import { required } from "../refusal.js";
import { fromCard } from "../scorecard.js";
import { roundTitle, scoreLabel, sideLabel } from "../text.js";

function clubSheet(entrants) {
  const queue = [];
  for (const entrant of entrants) {
    const behind = queue.findIndex(({ rating }) => entrant.rating !== null && (rating === null || rating < entrant.rating));
    queue.splice(behind < 0 ? queue.length : behind, 0, entrant);
  }

  let sections = queue.map((entrant, i) => [{ entrant, seed: i + 1 }]);
  while (sections.length & (sections.length - 1)) sections.push([null]);
  while (sections.length > 1) {
    const lower = sections.splice(sections.length / 2).reverse();
    sections = sections.map((upper, i) => [...upper, ...lower[i]]);
  }
  return sections[0];
}

function describe(match) {
  const [top, bottom] = match.sides.map(sideLabel);
  const outcome = match.score ? `: ${match.winner.entrant.name} ${scoreLabel(match.score)}` : "";
  return `${match.number}. ${top} v ${bottom}${outcome}`;
}

function current({ cup }) {
  return required(cup, "make the draw first");
}

export const cupCommands = {
  draw: {
    usage: "[hat]",
    about: "make a knockout draw, seeded or out of a hat",
    run(session, method) {
      session.cup = createKnockout(session.roster.list(), { placement: method === "hat" ? byLot : clubSheet });
      const [opening] = session.cup.rounds();
      return opening.map(describe);
    },
  },
  result: {
    usage: "MATCH GAME...",
    about: "record or correct a knockout match",
    run(session, number, ...games) {
      const match = current(session).record(Number(number), fromCard(session.format, games));
      return `${match.winner.entrant.name} win ${scoreLabel(match.score)}.`;
    },
  },
  bracket: {
    about: "show every round",
    run(session) {
      const lines = [];
      for (const round of current(session).rounds()) lines.push(roundTitle(round.length), ...round.map(describe));
      const champion = current(session).champion();
      if (champion) lines.push(`Champions: ${champion.name}`);
      return lines;
    },
  },
};
