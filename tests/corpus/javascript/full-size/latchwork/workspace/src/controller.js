import { Occupancy } from "./occupancy.js";
import { Roles } from "./roles.js";

/**
 * @typedef {{badge: string, door: string, direction: "in" | "out", at: number}} Request
 * @typedef {{granted: boolean, reason?: string}} Decision
 */

export class Controller {
  #listeners = new Set();

  constructor({ roles, doors, zones, holders }) {
    this.roles = new Roles(roles);
    this.occupancy = new Occupancy(zones);
    this.doors = new Map(doors.map((door) => [door.id, door]));
    this.holders = new Map(holders.map((holder) => [holder.badge, { ...holder }]));
  }

  onDecision(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Decide, and move the holder if the answer is yes. `challenge` runs once the badge is known
   * to be good for the door; it returns a reason to refuse, or nothing.
   * @param {Request} request
   * @returns {Decision}
   */
  request(request, challenge = () => undefined) {
    const door = this.doors.get(request.door);
    if (!door) throw new RangeError(`unknown door ${request.door}`);
    const holder = this.holders.get(request.badge);
    const entering = request.direction === "in";
    const reason = entering
      ? (this.#entitlement(holder, door, request.at) ??
        this.occupancy.objection(request.badge, door, request.at) ??
        challenge(holder, door))
      : undefined; // Nobody is ever kept in.
    if (!reason && holder) this.occupancy.move(holder.badge, entering ? door.to : door.from, request.at);
    const decision = reason ? { granted: false, reason } : { granted: true };
    for (const listener of this.#listeners) listener(request, decision);
    return decision;
  }

  suspend(badge, suspended = true) {
    const holder = this.holders.get(badge);
    if (holder) holder.suspended = suspended;
    return Boolean(holder);
  }

  #entitlement(holder, door, at) {
    if (!holder) return "unknown-badge";
    if (holder.suspended) return "suspended";
    if (holder.expires && at >= Date.parse(holder.expires)) return "expired";
    return this.roles.objection(holder.roles, door.id, at);
  }
}
