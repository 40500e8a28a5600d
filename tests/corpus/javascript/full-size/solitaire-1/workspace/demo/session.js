import { Game, IllegalMove, deal, decodePosition, encodePosition } from "../lib/index.js";
import { drawBoxes } from "./boxes.js";
import { HELP, parseCommand } from "./commands.js";
import { narrate, recap, suggestion } from "./phrases.js";
import { drawScreen } from "./screen.js";

export function startSession(options = {}) {
  const { seed = 1, position, draw = 1, scoring = "standard", colour = false, boxes = false } = options;
  const begin = () => new Game(position ? decodePosition(position) : deal(seed), { draw, scoring });
  let game = begin();

  const actions = {
    move({ from, to }) {
      const event = game.move(from, to);
      return game.won ? `You won in ${game.moves} moves!` : narrate(event);
    },
    draw: () => narrate(game.draw()),
    undo: () => (game.undo() ? "Taken back." : "Nothing to undo."),
    redo: () => (game.redo() ? "Played again." : "Nothing to redo."),
    hint: () => suggestion(game.hint()),
    tidy: () => game.tidy().map(narrate).join("\n") || "Nothing is safe to send home.",
    recap: () => recap(game.events),
    share: () => JSON.stringify(encodePosition(game.position)),
    help: () => HELP,
    restart() {
      game = begin();
      return "Same cards, fresh start.";
    },
  };

  return {
    title: position ? "Set position" : `Deal ${seed}`,

    send(line) {
      const command = parseCommand(line);
      if (command.name === "unknown") {
        return command.nearest ? `Did you mean "${command.nearest}"?` : 'Type "help" for the commands.';
      }
      try {
        return actions[command.name](command);
      } catch (error) {
        if (error instanceof IllegalMove) return `Not allowed: ${error.message}.`;
        throw error;
      }
    },

    screen() {
      return boxes ? drawBoxes(this.title, game) : drawScreen(this.title, game, { colour });
    },

    outcome: () => ({ won: game.won, score: game.score, moves: game.moves, draw }),
  };
}
