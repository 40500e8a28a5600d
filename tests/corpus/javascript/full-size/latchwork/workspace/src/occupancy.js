const OUTSIDE = "outside";
const HOUR = 3_600_000;

/** Where each badge was last seen going. */
export class Occupancy {
  #seen = new Map();

  constructor(zones, { forgetAfter = 12 * HOUR } = {}) {
    this.zones = zones;
    this.forgetAfter = forgetAfter;
  }

  zoneOf(badge, at) {
    const last = this.#seen.get(badge);
    return last && at - last.at < this.forgetAfter ? last.zone : OUTSIDE;
  }

  inside(zone, at) {
    return [...this.#seen.keys()].filter((badge) => this.zoneOf(badge, at) === zone);
  }

  /** Why this badge cannot be going in through this door, if it cannot. */
  objection(badge, door, at) {
    const here = this.zoneOf(badge, at);
    if (here === door.to) return "passback";
    if (here !== door.from) return "wrong-zone";
    const { capacity = Infinity } = this.zones[door.to];
    return this.inside(door.to, at).length >= capacity ? "full" : undefined;
  }

  move(badge, zone, at) {
    if (zone === OUTSIDE) this.#seen.delete(badge);
    else this.#seen.set(badge, { zone, at });
  }

  forgive(badge) {
    this.#seen.delete(badge);
  }
}
