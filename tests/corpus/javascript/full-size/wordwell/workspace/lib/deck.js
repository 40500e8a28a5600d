import { addDays } from "./days.js";
import { LessonError } from "./errors.js";

export class Card {
  interval = 0;
  ease = 250;
  lapses = 0;
  due = null;

  constructor(id, saved) {
    Object.assign(this, saved, { id });
  }

  get isNew() {
    return this.due === null;
  }

  schedule(rating, today) {
    switch (rating) {
      case "again":
        if (this.interval > 0) this.lapses++;
        this.interval = 0;
        this.ease -= 20;
        break;
      case "hard":
        this.#stretch(1.2, 1);
        this.ease -= 15;
        break;
      case "good":
        this.#stretch(this.ease / 100, 1);
        break;
      case "easy":
        this.#stretch(this.ease * 0.013, 4);
        this.ease += 15;
        break;
      default:
        throw new LessonError(`"${rating}" is not a rating`);
    }
    this.ease = Math.max(this.ease, 130);
    this.due = addDays(today, this.interval);
  }

  #stretch(factor, opening) {
    const days = this.interval ? Math.max(Math.round(this.interval * factor), this.interval + 1) : opening;
    this.interval = Math.min(days, 180);
  }
}

/** Cards in teaching order. Fires "review" after each rating. */
export class Deck extends EventTarget {
  #cards;

  constructor(ids, saved = {}) {
    super();
    this.#cards = new Map(ids.map((id) => [id, new Card(id, saved[id])]));
  }

  get cards() {
    return [...this.#cards.values()];
  }

  card(id) {
    if (!this.#cards.has(id)) throw new LessonError(`"${id}" is not in the deck`);
    return this.#cards.get(id);
  }

  rate(id, rating, today) {
    const card = this.card(id);
    card.schedule(rating, today);
    this.dispatchEvent(Object.assign(new Event("review"), { card, rating, day: today }));
    return card;
  }

  session(today, newLimit = 3) {
    const waiting = [];
    const fresh = [];
    for (const card of this.cards) {
      if (card.isNew) fresh.push(card);
      else if (card.due <= today) waiting.push(card);
    }
    waiting.sort((a, b) => Date.parse(a.due) - Date.parse(b.due));
    return waiting.concat(fresh.slice(0, newLimit));
  }

  toJSON() {
    return Object.fromEntries(this.cards.filter((card) => !card.isNew).map((card) => [card.id, { ...card }]));
  }
}
