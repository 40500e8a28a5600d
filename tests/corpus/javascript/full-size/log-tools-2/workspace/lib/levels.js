export const LEVELS = ["debug", "info", "warn", "error", "fatal"];

const ALIASES = {
  trace: "debug",
  notice: "info",
  warning: "warn",
  err: "error",
  crit: "fatal",
  critical: "fatal",
};

/** Accepts names in any case, and the numbers 10 to 60 that JSON loggers use. */
export function normaliseLevel(value) {
  if (typeof value === "number") {
    return LEVELS[Math.min(4, Math.max(0, Math.floor(value / 10) - 2))];
  }
  const name = String(value ?? "").toLowerCase();
  return LEVELS.includes(name) ? name : (ALIASES[name] ?? "info");
}

export function atLeast(minimum) {
  const floor = LEVELS.indexOf(minimum);
  return (record) => LEVELS.indexOf(record.level) >= floor;
}
