import { FORMATS } from "drawsheet";
import { required } from "../refusal.js";
import { align } from "../text.js";

export const entryCommands = {
  sport: {
    usage: "NAME",
    about: `choose the scoring: ${Object.keys(FORMATS).join(", ")}`,
    run(session, name) {
      session.format = required(FORMATS[name], `no sport called ${name}`);
      return `Best of ${session.format.bestOf}, to ${session.format.target}.`;
    },
  },
  enter: {
    usage: "NAME [RATING]",
    about: "add an entrant",
    run({ roster }, name, rating) {
      roster.add(required(name, "enter whom?"), rating === undefined ? null : Number(rating));
      return `${name} is entry ${roster.size}.`;
    },
  },
  scratch: {
    usage: "NAME",
    about: "take an entrant off the list",
    run({ roster }, name) {
      roster.remove(name);
      return `${roster.size} left.`;
    },
  },
  entries: {
    about: "list the entrants from A to Z",
    run({ roster }) {
      const sorted = roster.list().sort((a, b) => a.name.localeCompare(b.name));
      return align(sorted.map(({ name, rating }) => [name, rating ?? "unrated"]));
    },
  },
};
