import { Monitor, RingBuffer, Severity } from "../../src/index.js";
import { lasted, pretty, rule, timeOfDay } from "../print.js";

const PRODUCTION = [
  { name: "Crash", pages: "primary", level: "fatal", threshold: 1, window: "5m" },
  { name: "Error burst", pages: "primary", level: "error", threshold: 10, window: "1m" },
  { name: "Service unwell", pages: "owning team", level: "error", threshold: 3, window: "2m", groupBy: "service" },
  { name: "Noisy", pages: "nobody", level: "warn", threshold: 50, window: "10m" },
];

export function replay(pipeline, flags, io) {
  const running = PRODUCTION.map(({ name, pages, ...settings }) => {
    const onOpen = ({ openedAt, group }) =>
      io.out(`${timeOfDay(openedAt)} ${name}${group ? ` (${group})` : ""}: paging ${pages}`);
    return { name, monitor: new Monitor({ ...settings, onOpen }) };
  });
  pipeline.into(...running.map(({ monitor }) => monitor));
  return () => {
    io.out(rule("Time spent firing"));
    for (const { name, monitor } of running) {
      const total = monitor.incidents.reduce((sum, incident) => sum + incident.closedAt - incident.openedAt, 0);
      io.out(`${name.padEnd(16)}${String(monitor.incidents.length).padStart(3)}  ${lasted(total)}`);
    }
  };
}

export function context(pipeline, flags, io) {
  const before = new RingBuffer(flags.count("before", 5));
  pipeline.into((event) => {
    if (Severity.rank(event.level) < Severity.rank("error")) {
      before.accept(event);
      return;
    }
    io.out(rule(timeOfDay(event.time)));
    for (const earlier of before.drain()) io.out(`  ${pretty(earlier)}`);
    io.out(`> ${pretty(event)}`);
  });
}
