import { OrderError } from "./errors.js";

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} name
 * @property {number} price
 * @property {string} kind What deals refer to, such as "drink".
 * @property {string[]} [allergens]
 * @property {string[]} [groups] Names of the option groups that it offers.
 * @property {string} [station] Where it is made.
 * @property {number} [minutes] How long it takes to make.
 */

function readGroup(name, { choices, min = 0, max = 1, free = 0, fallback }) {
  const list = Object.entries(choices).map(([id, choice]) => ({ id, price: 0, allergens: [], ...choice }));
  return { name, min, max, free, fallback, choices: list };
}

export class Menu {
  #items = new Map();
  #soldOut = new Set();

  constructor({ items, groups = {}, deals = [] }) {
    this.deals = deals;
    for (const item of items) {
      const offered = (item.groups ?? []).map((name) => {
        if (!groups[name]) throw new TypeError(`${item.id} refers to a missing group, ${name}`);
        return readGroup(name, groups[name]);
      });
      this.#items.set(item.id, Object.freeze({ allergens: [], ...item, groups: offered }));
    }
  }

  get available() {
    return [...this.#items.values()].filter((item) => !this.#soldOut.has(item.id));
  }

  item(id) {
    const item = this.#items.get(id);
    if (!item) throw new OrderError("unknown-item", `${id} is not on the menu`);
    if (this.#soldOut.has(id)) throw new OrderError("sold-out", `${item.name} has sold out`);
    return item;
  }

  markSoldOut(id) {
    this.#soldOut.add(this.item(id).id);
  }

  restock() {
    this.#soldOut.clear();
  }
}
