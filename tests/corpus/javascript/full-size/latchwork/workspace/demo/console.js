import { Controller, DoorMonitor, Journal, decodeWiegand, verifyChain } from "../src/index.js";
import { createKeypad } from "./keypad.js";
import { pages } from "./pages/index.js";
import { layout } from "./pages/layout.js";
import { site } from "./site.js";
import { readerMessage, verificationMessage } from "./wording.js";

/** The reception console, with simulated readers on every door. */
export function createConsole({ now = Date.now } = {}) {
  const controller = new Controller(site);
  const journal = new Journal();
  const keypad = createKeypad(now);
  const monitors = new Map(site.doors.map((door) => [door.id, new DoorMonitor()]));

  controller.onDecision((request, decision) => {
    journal.append({ ...request, ...decision });
    if (decision.granted) monitors.get(request.door).release(request.at);
  });

  function present(badge, door, { direction = "in", ...typed } = {}) {
    const request = { badge, door, direction, at: now(), ...typed };
    const decision = controller.request(request, (holder, { asks }) => keypad.challenge(holder, asks, typed));
    return readerMessage(decision, direction, keypad.minutesLeft(badge));
  }

  function operator(action, work) {
    return (badge) => {
      work(badge);
      journal.append({ at: now(), action, badge });
    };
  }

  return {
    present,

    frame(bits, door, options) {
      const read = decodeWiegand(bits);
      if (read?.facility !== site.facility) return "Try again";
      return present(String(read.card), door, options);
    },

    contact: (door, open) => monitors.get(door).contact(open, now()),
    acknowledge: (door) => monitors.get(door).acknowledge(),

    suspend: operator("suspend", (badge) => controller.suspend(badge)),
    reinstate: operator("reinstate", (badge) => controller.suspend(badge, false)),
    forgive: operator("forgive", (badge) => controller.occupancy.forgive(badge)),
    unlock: operator("unlock", (badge) => keypad.reset(badge)),

    download: () => journal.export(),
    verify: (text) => verificationMessage(verifyChain(text, journal.head)),

    page(name) {
      const page = pages[name];
      if (!page) throw new Error(`There is no ${name} page`);
      return String(layout(page.title, page.render({ controller, journal, monitors, at: now() })));
    },
  };
}
