const DAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];

const minutes = (clock) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));

/** "lab.*" covers every door whose id starts with "lab."; "*" covers them all. */
function covers(pattern, doorId) {
  return pattern.endsWith("*") ? doorId.startsWith(pattern.slice(0, -1)) : pattern === doorId;
}

/** Hours are UTC. A shift that runs past midnight belongs to the day on which it starts. */
export function withinHours(hours, at) {
  if (!hours) return true;
  const date = new Date(at);
  const now = date.getUTCHours() * 60 + date.getUTCMinutes();
  const [from, to] = [minutes(hours.from), minutes(hours.to)];
  const startsOn = (daysAgo) => hours.days.includes(DAYS[(date.getUTCDay() + 7 - daysAgo) % 7]);
  if (from < to) return startsOn(0) && now >= from && now < to;
  return (startsOn(0) && now >= from) || (startsOn(1) && now < to);
}

export class Roles {
  constructor(definitions) {
    this.definitions = definitions;
  }

  /** The named roles and everything they inherit, each once. */
  expand(names) {
    const found = new Set(names);
    for (const name of found) {
      if (!this.definitions[name]) throw new RangeError(`unknown role ${name}`);
      for (const parent of this.definitions[name].inherits ?? []) found.add(parent);
    }
    return [...found];
  }

  /** A denial in any role outweighs every grant. */
  objection(names, doorId, at) {
    const roles = this.expand(names).map((name) => this.definitions[name]);
    if (roles.some((role) => role.deny?.some((pattern) => covers(pattern, doorId)))) return "barred";
    const grants = roles.flatMap((role) => role.allow ?? []).filter((grant) => covers(grant.door, doorId));
    if (grants.length === 0) return "no-grant";
    return grants.some((grant) => withinHours(grant.hours, at)) ? undefined : "out-of-hours";
  }
}
