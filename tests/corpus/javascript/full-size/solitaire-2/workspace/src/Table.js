import { Card, Suit } from "./Card.js";
import { RuleError } from "./errors.js";
import { Foundation, Stock, Tableau, Waste } from "./piles.js";
import { dealOrder } from "./random.js";

const cardsOf = (text) => (text ? text.trim().split(/ +/).map(Card.from) : []);

export class Table {
  stock = new Stock("stock");
  waste = new Waste("waste");
  foundations = Object.values(Suit).map((suit) => new Foundation(suit));
  columns = [1, 2, 3, 4, 5, 6, 7].map((n) => new Tableau(`tableau-${n}`));

  static dealt(seed) {
    const table = new Table();
    table.stock.put(dealOrder(seed).reverse().map((id) => new Card(id)));
    table.columns.forEach((column, index) => {
      for (const later of table.columns.slice(index)) later.put(table.stock.take(1));
      column.top.hidden = false;
    });
    return table;
  }

  /** For puzzles and tutorials: lay out exactly these cards. */
  static arranged(layout) {
    const table = new Table();
    table.stock.put(cardsOf(layout.stock).map((card) => new Card(card.id)));
    table.waste.put(cardsOf(layout.waste));
    layout.tableau?.forEach((text, index) => table.columns[index].put(cardsOf(text)));
    for (const top of cardsOf(layout.home)) {
      const pile = table.foundationFor(top);
      for (let id = top.id % 4; id <= top.id; id += 4) pile.put([new Card(id, false)]);
    }
    return table;
  }

  get piles() {
    return [this.stock, this.waste, ...this.foundations, ...this.columns];
  }

  get complete() {
    return this.foundations.every((pile) => pile.size === 13);
  }

  pile(id) {
    const found = this.piles.find((pile) => pile.id === id);
    if (!found) throw new RuleError("no-pile", `there is no pile called ${id}`);
    return found;
  }

  foundationFor(card) {
    return this.foundations.find((pile) => pile.suit === card.suit);
  }
}
