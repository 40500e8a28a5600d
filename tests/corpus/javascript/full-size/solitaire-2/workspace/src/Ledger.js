/** Results of finished games. `storage` is anything with `getItem` and `setItem`. */
export class Ledger {
  constructor(storage, key = "klondike-results") {
    this.storage = storage;
    this.key = key;
  }

  get results() {
    return JSON.parse(this.storage.getItem(this.key) ?? "[]");
  }

  add({ seed, won, moves, seconds }) {
    const results = [...this.results, { seed, won, moves, seconds }];
    this.storage.setItem(this.key, JSON.stringify(results));
  }

  summary() {
    const { results } = this;
    const wins = results.filter((result) => result.won);
    const least = (field) => (wins.length ? Math.min(...wins.map((win) => win[field])) : null);
    return {
      played: results.length,
      won: wins.length,
      streak: results.length - 1 - results.findLastIndex((result) => !result.won),
      fewestMoves: least("moves"),
      fastest: least("seconds"),
    };
  }
}
