import { OrderError } from "./errors.js";

/** Parties waiting at the door, in order of arrival. */
export class Waitlist {
  #parties = [];
  #ticket = 0;

  constructor({ minutesPerTable = 8 } = {}) {
    this.minutesPerTable = minutesPerTable;
  }

  get parties() {
    return this.#parties.map((party, ahead) => ({ ...party, wait: (ahead + 1) * this.minutesPerTable }));
  }

  join(size) {
    if (!Number.isInteger(size) || size < 1) throw new OrderError("bad-party", "how many are there?");
    this.#ticket += 1;
    this.#parties.push({ ticket: this.#ticket, size, passed: 0 });
    return this.parties.at(-1);
  }

  leave(ticket) {
    this.#parties = this.#parties.filter((party) => party.ticket !== ticket);
  }

  /**
   * Who gets a table that has come free. A party that fills it better may go
   * first, but nobody is passed over more than twice.
   */
  call(chairs) {
    const fitting = this.#parties.filter((party) => party.size <= chairs);
    const chosen = fitting.find((party) => party.passed >= 2 || party.size >= chairs - 1) ?? fitting[0];
    if (!chosen) return null;
    for (const party of fitting.slice(0, fitting.indexOf(chosen))) party.passed += 1;
    this.leave(chosen.ticket);
    return chosen;
  }
}
