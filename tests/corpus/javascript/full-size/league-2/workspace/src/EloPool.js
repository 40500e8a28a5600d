const MARGIN_FACTORS = [1, 1, 1.5];

export class EloPool {
  #ratings = new Map();

  constructor({ initial = 1500, k = 32, homeEdge = 60 } = {}) {
    this.initial = initial;
    this.k = k;
    this.homeEdge = homeEdge;
  }

  seed(team, rating) {
    this.#ratings.set(team, rating);
    return this;
  }

  ratingOf(team) {
    return this.#ratings.get(team) ?? this.initial;
  }

  /** The hosts' expected share of the points, from 0 to 1. */
  chance(home, away) {
    const gap = this.ratingOf(home) + this.homeEdge - this.ratingOf(away);
    return 1 / (1 + Math.pow(10, -gap / 400));
  }

  add({ home, away, homeGoals, awayGoals }) {
    const margin = Math.abs(homeGoals - awayGoals);
    const factor = MARGIN_FACTORS[margin] ?? 1.75 + (margin - 3) / 8;
    const share = margin === 0 ? 0.5 : Number(homeGoals > awayGoals);
    const change = this.k * factor * (share - this.chance(home, away));
    this.#ratings.set(home, this.ratingOf(home) + change);
    this.#ratings.set(away, this.ratingOf(away) - change);
    return this;
  }

  ranking(teams) {
    return teams
      .map((team) => ({ team, rating: this.ratingOf(team) }))
      .sort((a, b) => b.rating - a.rating);
  }
}
