import { row } from "./printer.js";

function roughly(minutes) {
  if (minutes <= 10) return "under 10 min";
  if (minutes >= 55) return "an hour or so";
  return `about ${Math.round(minutes / 5) * 5} min`;
}

const partyName = ({ ticket, size }) => `No. ${ticket} (${size === 1 ? "1 person" : `${size} people`})`;

export const doorCommands = {
  wait: {
    usage: "PEOPLE",
    about: "add a party to the queue",
    run({ waitlist }, [size]) {
      const party = waitlist.join(Number(size));
      return `${partyName(party)}, ${roughly(party.wait)}`;
    },
  },
  free: {
    usage: "CHAIRS",
    about: "a table has come free",
    run({ waitlist }, [chairs]) {
      const party = waitlist.call(Number(chairs));
      return party ? `Call ${partyName(party)}` : "Nobody waiting will fit there";
    },
  },
  gone: {
    usage: "NUMBER",
    about: "a party has given up",
    run({ waitlist }, [ticket]) {
      waitlist.leave(Number(ticket));
      return `${waitlist.parties.length} still waiting`;
    },
  },
  queue: {
    about: "who is waiting",
    run: ({ waitlist }) =>
      waitlist.parties.map((party) => row(partyName(party), roughly(party.wait))).join("\n") || "No queue",
  },
};
