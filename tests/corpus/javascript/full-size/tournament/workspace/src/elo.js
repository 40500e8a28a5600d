"use strict";

function expectedScore(rating, opposing) {
  return 1 / (1 + 10 ** ((opposing - rating) / 400));
}

class Ladder {
  #ratings = new Map();

  /** @param {{ k?: number, start?: number, weight?: (result: object) => number }} options */
  constructor({ k = 32, start = 1500, weight = () => 1 } = {}) {
    Object.assign(this, { k, start, weight });
  }

  enter(name, rating = this.start) {
    this.#ratings.set(name, { name, rating, initial: rating });
  }

  chance(name, opponent) {
    return expectedScore(this.#ratings.get(name).rating, this.#ratings.get(opponent).rating);
  }

  record(result) {
    const actual = (Math.sign(result.homeScore - result.awayScore) + 1) / 2;
    const moved = Math.round(this.k * this.weight(result) * (actual - this.chance(result.home, result.away)));
    this.#ratings.get(result.home).rating += moved;
    this.#ratings.get(result.away).rating -= moved;
  }

  ranking() {
    return [...this.#ratings.values()]
      .map(({ name, rating, initial }) => ({ name, rating, change: rating - initial }))
      .sort((a, b) => b.rating - a.rating);
  }
}

module.exports = { Ladder, expectedScore };
