import { DrawError, FORMATS, Roster } from "drawsheet";
import { cupCommands } from "./commands/cup.js";
import { entryCommands } from "./commands/entries.js";
import { eveningCommands } from "./commands/evening.js";
import { leagueCommands } from "./commands/league.js";
import { Refusal } from "./refusal.js";
import { align } from "./text.js";

const COMMANDS = { ...entryCommands, ...cupCommands, ...leagueCommands, ...eveningCommands };

function help() {
  return align(Object.entries(COMMANDS).map(([name, { usage = "", about }]) => [`${name} ${usage}`, about]));
}

function words(line) {
  return [...line.replace(/#.*/, "").matchAll(/"([^"]*)"|\S+/g)].map((found) => found[1] ?? found[0]);
}

/** A fresh desk. `say` takes one command and gives the lines of the reply. */
export function openDesk() {
  const session = { roster: new Roster(), format: FORMATS.squash, cup: null, league: null };
  return {
    say(line) {
      const [name, ...args] = words(line);
      if (name === undefined) return [];
      if (name === "help") return help();
      if (!Object.hasOwn(COMMANDS, name)) return [`! no command "${name}"; try help`];
      try {
        return [COMMANDS[name].run(session, ...args)].flat();
      } catch (error) {
        if (error instanceof DrawError || error instanceof Refusal) return [`! ${error.message}`];
        throw error;
      }
    },
  };
}
