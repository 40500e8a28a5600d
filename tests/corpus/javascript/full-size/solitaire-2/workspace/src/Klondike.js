import { Draw, Redeal, Transfer } from "./actions.js";
import { Emitter } from "./Emitter.js";
import { RuleError } from "./errors.js";
import { ScoreKeeper } from "./ScoreKeeper.js";

export class Klondike extends Emitter {
  #done = [];
  #undone = [];
  #keeper;
  #advisor;

  /**
   * @param {import("./Table.js").Table} table
   * @param {{ draw?: 1 | 3, scoring?: string, advisor?: (table: object) => object | null }} [options]
   */
  constructor(table, { draw = 1, scoring = "standard", advisor = null } = {}) {
    super();
    this.table = table;
    this.options = { draw, scoring };
    this.#keeper = new ScoreKeeper(scoring, draw);
    this.#advisor = advisor;
  }

  get score() {
    return this.#keeper.total;
  }

  get history() {
    return [...this.#done];
  }

  /** Move as many cards as will fit. The target "foundation" means the one of the card's suit. */
  transfer(sourceId, targetId) {
    const source = this.table.pile(sourceId);
    if (source.reach === 0) throw new RuleError("no-cards", "there is nothing to pick up");
    const target = targetId === "foundation" ? this.table.foundationFor(source.top) : this.table.pile(targetId);
    for (let count = 1; count <= source.reach && source !== target; count++) {
      if (target.accepts(source.peek(count))) return this.#begin(new Transfer(source, target, count));
    }
    throw new RuleError("no-fit", "those cards do not fit there");
  }

  draw() {
    const { stock, waste } = this.table;
    if (stock.size + waste.size === 0) throw new RuleError("no-cards", "there are no cards left to draw");
    return this.#begin(stock.size ? new Draw(this.table, this.options.draw) : new Redeal(this.table));
  }

  undo() {
    const action = this.#done.pop();
    if (!action) return null;
    action.reverse();
    this.#undone.push(action);
    this.#keeper.rollBack();
    this.emit("undo", action);
    return action;
  }

  redo() {
    const action = this.#undone.pop();
    return action ? this.#perform(action) : null;
  }

  /** A good next move, or null when there is none. */
  hint() {
    if (this.table.complete) return null;
    return this.#advisor?.(this.table) ?? null;
  }

  #begin(action) {
    this.#undone.length = 0;
    return this.#perform(action);
  }

  #perform(action) {
    action.run();
    this.#done.push(action);
    this.#keeper.record(action);
    this.emit("play", action);
    if (this.table.complete) this.emit("win", { moves: this.#done.length, score: this.score });
    return action;
  }
}
