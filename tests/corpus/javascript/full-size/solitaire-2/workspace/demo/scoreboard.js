/** The itemised list behind the `points` command. */
export class Scoreboard {
  #entries = [];

  constructor(game) {
    this.casino = game.options.scoring === "vegas";
    this.passCost = game.options.draw === 3 ? 20 : 100;
    game.on("play", (action) => this.#entries.push(this.#itemise(action)));
    game.on("undo", () => this.#entries.pop());
  }

  #itemise({ type, source, target, revealed }) {
    const items = [];
    if (target?.kind === "foundation") items.push([`${target.top} home`, this.casino ? 5 : 10]);
    if (source?.kind === "foundation") items.push([`${target.top} taken back`, this.casino ? -5 : -15]);
    if (this.casino) return items;
    if (source?.kind === "waste" && target.kind === "tableau") items.push([`${target.top} into play`, 5]);
    if (revealed) items.push([`${source.top} turned up`, 5]);
    if (type === "redeal") items.push(["another pass", -this.passCost]);
    return items;
  }

  get lines() {
    const items = [...(this.casino ? [["the deck", -52]] : []), ...this.#entries.flat()];
    let balance = 0;
    return items.map(([label, amount]) => {
      balance += amount;
      if (balance < 0 && !this.casino) balance = 0;
      return { label, amount, balance };
    });
  }

  get points() {
    return this.lines.at(-1)?.balance ?? 0;
  }
}
