import {
  OrderError,
  allergensOf,
  changeFor,
  makeBill,
  safeChoices,
  splitEvenly,
} from "../packages/tabkit/src/index.js";
import { dayReport } from "./day-report.js";
import { doorCommands } from "./door.js";
import { nextTickets } from "./pass.js";
import { changeSlip, describe, pounds, receipt, row, ticket } from "./printer.js";
import { bySeat } from "./seats.js";

const billOf = ({ order, time, tipPercent }) => makeBill(order, { time, tipPercent });

function number(text, what) {
  const value = Number(text);
  if (!(value >= 0)) throw new OrderError("input", `${what} should be a number`);
  return value;
}

export const commands = {
  add: {
    usage: "ITEM [OPTION...] [@SEAT]",
    about: "put something on the order",
    run({ order }, [id, ...rest]) {
      const seat = rest.find((word) => word.startsWith("@"));
      const line = order.add(id, {
        options: rest.filter((word) => word !== seat),
        seat: seat ? number(seat.slice(1), "the seat") : null,
      });
      return `Added #${line.id} ${describe(line)} ${pounds(line.price)}`;
    },
  },
  void: {
    usage: "LINE",
    about: "take a line off",
    run: ({ order }, [id]) => `Removed ${describe(order.remove(number(id, "the line")))}`,
  },
  note: {
    usage: "LINE TEXT",
    about: "a message for whoever makes it",
    run({ order }, [id, ...words]) {
      order.line(number(id, "the line")).note = words.join(" ");
      return "Noted";
    },
  },
  allergy: {
    usage: "SEAT ALLERGEN...",
    about: "record what a guest avoids",
    run({ order }, [seat, ...allergens]) {
      order.declareAllergy(number(seat, "the seat"), allergens);
      return `Seat ${seat} avoids ${allergens.join(", ")}`;
    },
  },
  allergens: {
    about: "what the order contains",
    run: ({ order }) =>
      order.lines.map((line) => `${describe(line)}: ${allergensOf(line).join(", ") || "none"}`).join("\n"),
  },
  safe: {
    usage: "SEAT",
    about: "what a guest can have",
    run: ({ menu, order }, [seat]) =>
      safeChoices(menu, order.allergiesAt(number(seat, "the seat")))
        .map(({ item, swaps }) => (swaps.length ? `${item.name} with ${swaps.join(" and ")}` : item.name))
        .join("\n"),
  },
  send: {
    about: "print the next course's tickets",
    run: ({ order, sent }) => nextTickets(order.lines, sent).map(ticket).join("\n\n") || "Nothing to send",
  },
  bill: {
    about: "print the bill",
    run: (session) => receipt(billOf(session), session.time),
  },
  tip: {
    usage: "PERCENT",
    about: "add a tip",
    run(session, [percent]) {
      session.tipPercent = number(percent, "the tip");
      return `Tip ${pounds(billOf(session).tip)}`;
    },
  },
  split: {
    usage: "WAYS | seats",
    about: "share the bill",
    run(session, [how]) {
      const bill = billOf(session);
      const shares =
        how === "seats"
          ? bySeat(bill).map(({ seat, pence }) => [`Seat ${seat}`, pence])
          : splitEvenly(bill, Number(how)).map((pence, index) => [`Guest ${index + 1}`, pence]);
      return shares.map(([who, pence]) => row(who, pounds(pence))).join("\n");
    },
  },
  cash: {
    usage: "POUNDS",
    about: "take payment and clear the table",
    run(session, [handed]) {
      const bill = billOf(session);
      const change = changeFor(bill.total, Math.round(number(handed, "the amount") * 100));
      session.closed.push({ ...bill, time: session.time });
      session.newTable();
      return changeSlip(change);
    },
  },
  out: {
    usage: "ITEM",
    about: "mark something as sold out",
    run({ menu }, [id]) {
      menu.markSoldOut(id);
      return `${id} is off`;
    },
  },
  time: {
    usage: "HH:MM",
    about: "set the clock",
    run(session, [time = ""]) {
      if (!/^\d?\d:[0-5]\d$/.test(time)) throw new OrderError("input", "times look like 09:30");
      session.time = time.padStart(5, "0");
      return `It is ${session.time}`;
    },
  },
  day: {
    about: "how today is going",
    run: ({ closed }) => dayReport(closed),
  },
  ...doorCommands,
};
