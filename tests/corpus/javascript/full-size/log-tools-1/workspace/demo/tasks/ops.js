import { Batcher, Heartbeat } from "../../src/index.js";
import { rule, timeOfDay } from "../print.js";

const SCHEDULE = {
  "expire-baskets": "5m",
  "sync-stock": "1m",
  "send-digest": "1h",
};

const CENTS_PER_GIGABYTE = 50;

export function cron(pipeline, flags, io) {
  const heartbeat = new Heartbeat(SCHEDULE, { grace: flags.get("grace", "30s") });
  pipeline.into(heartbeat);
  return () => {
    for (const job of Object.keys(SCHEDULE)) {
      const times = heartbeat.missed.filter((miss) => miss.job === job).map((miss) => timeOfDay(miss.due));
      const more = times.length > 4 ? ` and ${times.length - 4} more` : "";
      io.out(`${job.padEnd(16)}${times.length ? `missed ${times.slice(0, 4).join(", ")}${more}` : "on time"}`);
    }
    return heartbeat.missed.length > 0 ? 1 : 0;
  };
}

export function cost(pipeline, flags, io) {
  const batches = [];
  pipeline.into(new Batcher(({ events, bytes }) => batches.push({ events, bytes }), { maxEvents: flags.count("batch", 500) }));
  return () => {
    const sum = (key) => batches.reduce((total, batch) => total + batch[key], 0);
    const each = sum("events") ? sum("bytes") / sum("events") : 0;
    io.out(rule("If this log were shipped", 40));
    io.out(`requests        ${batches.length}`);
    io.out(`kilobytes       ${(sum("bytes") / 1000).toFixed(1)}`);
    io.out(`bytes an event  ${Math.round(each)}`);
    io.out(`a million cost  $${((each * CENTS_PER_GIGABYTE) / 1e5).toFixed(2)}`);
  };
}
