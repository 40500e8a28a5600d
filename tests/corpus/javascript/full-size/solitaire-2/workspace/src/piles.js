export class Pile {
  cards = [];

  constructor(id) {
    this.id = id;
    this.kind = id.split("-")[0];
  }

  get top() {
    return this.cards[this.cards.length - 1];
  }

  get size() {
    return this.cards.length;
  }

  /** How many cards may be picked up together. */
  get reach() {
    return Math.min(1, this.size);
  }

  accepts() {
    return false;
  }

  peek(count) {
    return this.cards.slice(this.size - count);
  }

  take(count) {
    return this.cards.splice(this.size - count, count);
  }

  put(cards) {
    this.cards.push(...cards);
  }
}

export class Stock extends Pile {
  get reach() {
    return 0;
  }
}

export class Waste extends Pile {}

export class Foundation extends Pile {
  constructor(suit) {
    super(`foundation-${suit}`);
    this.suit = suit;
  }

  accepts(run) {
    return run.length === 1 && run[0].suit === this.suit && run[0].value === this.size + 1;
  }
}

export class Tableau extends Pile {
  get reach() {
    return this.size - (this.cards.findLastIndex((card) => card.hidden) + 1);
  }

  accepts([lead]) {
    if (this.size === 0) return lead.value === 13;
    return lead.colour !== this.top.colour && lead.value === this.top.value - 1;
  }
}
