import { aligned, millis, pairs, truncate } from "../ui/format.js";

function* leaves(value, path = []) {
  if (value === null || typeof value !== "object") {
    yield [path.join("."), value];
    return;
  }
  for (const [key, inner] of Object.entries(value)) yield* leaves(inner, [...path, key]);
}

export const fields = {
  summary: "which fields appear, and their usual values",
  options: {},
  run({ records, print }) {
    const seen = new Map();
    for (const record of records) {
      for (const [name, value] of leaves(record.fields)) {
        const values = seen.get(name) ?? new Map();
        seen.set(name, values.set(value, (values.get(value) ?? 0) + 1));
      }
    }
    const rows = [...seen].map(([name, values]) => {
      const ranked = [...values].sort((a, b) => b[1] - a[1]);
      const uses = ranked.reduce((sum, [, count]) => sum + count, 0);
      const usual = ranked.slice(0, 3).map(([value]) => truncate(String(value), 18));
      return [name, `${Math.round((100 * uses) / records.length)}%`, values.size, usual.join(", ")];
    });
    aligned([["field", "in", "distinct", "usually"], ...rows]).forEach((line) => print(line));
  },
};

export const trace = {
  summary: "follow one request through the services",
  options: {
    id: { type: "string", default: "" },
  },
  run({ records, options, print, paint }) {
    const steps = records.filter((record) => String(record.fields.req) === options.id);
    if (steps.length === 0) {
      print(`Nothing mentions request ${options.id}`);
      return 1;
    }
    for (const step of steps) {
      const { req, service = "?", ...others } = step.fields;
      const offset = `+${millis(step.time - steps[0].time)}`.padStart(8);
      print(`${offset} ${paint[step.level](service.padEnd(10))} ${step.message} ${paint.dim(pairs(others))}`);
    }
    return 0;
  },
};
