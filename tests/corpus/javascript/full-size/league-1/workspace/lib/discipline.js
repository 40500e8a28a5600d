import { playedInOrder } from "./matches.js";

const DEFAULTS = { bookingLimit: 5, redBan: 1, repeatExtra: 0 };

function cardsByPlayer(match) {
  const players = new Map();
  for (const { team, shirt, colour } of match.cards ?? []) {
    const key = `${team}/${shirt}`;
    if (!players.has(key)) players.set(key, { team, shirt, yellow: 0, red: 0 });
    players.get(key)[colour] += 1;
  }
  return players;
}

function punish(file, shown, rules) {
  const ban = (length, cause) => Object.assign(file, { remaining: file.remaining + length, cause });
  if (shown.yellow >= 2) {
    ban(1, "second-yellow");
  } else if (shown.yellow === 1 && ++file.bookings % rules.bookingLimit === 0) {
    ban(1, "accumulation");
  }
  if (shown.red) {
    ban(rules.redBan + file.reds * rules.repeatExtra, "red");
    file.reds += 1;
  }
}

/** Players who still have matches to sit out. */
export function suspensions(matches, options = {}) {
  const rules = { ...DEFAULTS, ...options };
  const files = new Map();
  for (const match of playedInOrder(matches)) {
    for (const file of files.values()) {
      const playing = file.team === match.home || file.team === match.away;
      if (playing && file.remaining > 0) file.remaining -= 1;
    }
    for (const [key, shown] of cardsByPlayer(match)) {
      if (!files.has(key)) {
        files.set(key, { team: shown.team, shirt: shown.shirt, bookings: 0, reds: 0, remaining: 0, cause: null });
      }
      punish(files.get(key), shown, rules);
    }
  }
  return [...files.values()].filter((file) => file.remaining > 0);
}
