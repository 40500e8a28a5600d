import { safeMoves } from "./autoplay.js";
import { rankMoves } from "./hints.js";
import { isWon } from "./position.js";
import { applyMove, turnStock } from "./rules.js";
import { SCORING } from "./scoring.js";
import { Timeline } from "./timeline.js";

/** A convenience over the pure functions, for when one game is being played. */
export class Game {
  #timeline;
  #scoring;

  constructor(position, { draw = 1, scoring = "standard" } = {}) {
    if (draw !== 1 && draw !== 3) throw new RangeError("draw must be 1 or 3");
    this.#scoring = SCORING[scoring];
    if (!this.#scoring) throw new RangeError(`unknown scoring system "${scoring}"`);
    this.drawCount = draw;
    this.#timeline = new Timeline({ position, score: this.#scoring.opening, event: null });
  }

  get position() {
    return this.#timeline.present.position;
  }

  get score() {
    return this.#timeline.present.score;
  }

  get moves() {
    return this.#timeline.depth;
  }

  get won() {
    return isWon(this.position);
  }

  get events() {
    return this.#timeline.past().flatMap((entry) => entry.event ?? []);
  }

  move(from, to) {
    return this.#commit(applyMove(this.position, from, to));
  }

  draw() {
    return this.#commit(turnStock(this.position, this.drawCount));
  }

  undo() {
    return this.#timeline.travel(-1);
  }

  redo() {
    return this.#timeline.travel(1);
  }

  hint() {
    return rankMoves(this.position)[0] ?? null;
  }

  /** Send home every card that is safe to send. */
  tidy() {
    const events = [];
    for (let [move] = safeMoves(this.position); move; [move] = safeMoves(this.position)) {
      events.push(this.move(move.from, move.to));
    }
    return events;
  }

  #commit({ position, event }) {
    this.#timeline.push({ position, event, score: this.#scoring.reduce(this.score, event) });
    return event;
  }
}
