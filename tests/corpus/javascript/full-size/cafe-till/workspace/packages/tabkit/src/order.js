import { clashes } from "./allergens.js";
import { OrderError } from "./errors.js";
import { configure } from "./options.js";

export class Order {
  #nextId = 1;
  #allergies = new Map();

  constructor(menu) {
    this.menu = menu;
    this.lines = [];
  }

  declareAllergy(seat, allergens) {
    this.#allergies.set(seat, new Set([...this.allergiesAt(seat), ...allergens]));
  }

  allergiesAt(seat) {
    return this.#allergies.get(seat) ?? new Set();
  }

  /** A line with no seat is for the whole table. */
  add(itemId, { options = [], seat = null } = {}) {
    const dish = configure(this.menu.item(itemId), options);
    const found = clashes(dish, this.allergiesAt(seat));
    if (found.length > 0) {
      throw new OrderError("allergy", `seat ${seat} cannot have ${found.join(" or ")}`);
    }
    const line = { id: this.#nextId++, seat, note: "", ...dish };
    this.lines.push(line);
    return line;
  }

  line(id) {
    const line = this.lines.find((candidate) => candidate.id === id);
    if (!line) throw new OrderError("unknown-line", `there is no line ${id}`);
    return line;
  }

  remove(id) {
    const line = this.line(id);
    this.lines = this.lines.filter((other) => other !== line);
    return line;
  }
}
