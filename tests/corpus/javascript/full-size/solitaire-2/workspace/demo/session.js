import { Klondike, RuleError, Stopwatch, Table, canFinish, exportGame, finish } from "../src/index.js";
import { Badges } from "./badges.js";
import { coach } from "./coach.js";
import { pileId, shortName } from "./names.js";
import { Scoreboard } from "./scoreboard.js";
import { describeTable } from "./speech.js";
import { board, clock, receipt, usage } from "./text.js";

class Session {
  constructor({ seed = 1, position, draw = 1, scoring = "standard" }) {
    this.seed = position ? null : seed;
    const table = position ? Table.arranged(position) : Table.dealt(seed);
    this.game = new Klondike(table, { draw, scoring, advisor: coach });
    this.scoreboard = new Scoreboard(this.game);
    this.badges = new Badges(this.game);
    this.watch = new Stopwatch();
    this.game.on("play", () => this.watch.start());
    this.game.on("win", () => this.watch.pause());
  }

  screen() {
    return board(this.game.table, {
      heading: this.seed === null ? "Puzzle" : `Game #${this.seed}`,
      fan: this.game.options.draw,
      score: this.scoreboard.points,
      moves: this.game.history.length,
    });
  }

  send(input) {
    const words = input.toLowerCase().split(" ").filter(Boolean);
    try {
      return words.length === 2 ? this.#move(words[0], words[1]) : this.#word(words[0]);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return `Not allowed: ${error.message}`;
    }
  }

  #move(from, to) {
    const action = this.game.transfer(pileId(from), pileId(to));
    if (this.game.table.complete) return `You have won, in ${clock(this.watch.seconds)}.`;
    return `${action.target.peek(action.count).join(" ")} to ${shortName(action.target)}`;
  }

  #word(word) {
    switch (word) {
      case "draw":
        return this.game.draw().type === "redeal" ? "Round again" : `Drew ${this.game.table.waste.top}`;
      case "undo":
        return this.game.undo() ? "Undone" : "Nothing to undo";
      case "redo":
        return this.game.redo() ? "Redone" : "Nothing to redo";
      case "hint": {
        const tip = this.game.hint();
        if (!tip) return "No useful moves.";
        return tip.target ? `Try ${shortName(tip.source)} ${shortName(tip.target)}` : "Try draw";
      }
      case "finish":
        return canFinish(this.game.table) ? `${[...finish(this.game)].length} cards sent home` : "Not yet";
      case "read":
        return describeTable(this.game.table);
      case "points":
        return receipt(this.scoreboard.lines);
      case "badges":
        return this.badges.earned.join("\n") || "None yet";
      case "time":
        return clock(this.watch.seconds);
      case "save":
        return this.seed === null ? "Puzzles cannot be saved" : JSON.stringify(exportGame(this.seed, this.game));
      default:
        return usage();
    }
  }
}

export const startSession = (options = {}) => new Session(options);
