import { Menu, Order, OrderError, Waitlist } from "../packages/tabkit/src/index.js";
import { commands } from "./commands.js";
import { MENU } from "./menu-data.js";

const ALIASES = { a: "add", b: "bill", rm: "void", fire: "send", "?": "help" };

function helpText() {
  return Object.entries(commands)
    .map(([name, { usage = "", about }]) => `${`${name} ${usage}`.padEnd(34)}${about}`)
    .join("\n");
}

export function createTill({ time = "12:30" } = {}) {
  const menu = new Menu(MENU);
  const session = {
    menu,
    time,
    closed: [],
    waitlist: new Waitlist(),
    newTable() {
      this.order = new Order(menu);
      this.tipPercent = 0;
      this.sent = new Set();
    },
  };
  session.newTable();

  return {
    get prompt() {
      return `${session.time} [${session.order.lines.length}]> `;
    },
    enter(input) {
      const [word, ...args] = input.trim().toLowerCase().split(/\s+/);
      const name = ALIASES[word] ?? word;
      if (name === "" || name === "help") return helpText();
      if (!Object.hasOwn(commands, name)) return `No such command: ${word}. Try help.`;
      try {
        return commands[name].run(session, args);
      } catch (error) {
        if (error instanceof OrderError) return `Sorry: ${error.message}`;
        throw error;
      }
    },
  };
}
