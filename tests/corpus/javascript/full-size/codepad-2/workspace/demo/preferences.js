import { readFileSync } from "node:fs";

const DEFAULTS = { fontSize: 14, lineHeight: 1.5, ligatures: false };

const LIMITS = {
  fontSize: [9, 32],
  lineHeight: [1, 2.5],
};

/** Reads `name = value` lines. Anything unrecognised is left at its default. */
export function readPreferences(path) {
  const preferences = { ...DEFAULTS };
  if (!path) return preferences;
  for (const line of readFileSync(path, "utf8").split("\n")) {
    const [name, value] = line.split("=").map((part) => part.trim());
    if (!Object.hasOwn(DEFAULTS, name) || !value) continue;
    if (typeof DEFAULTS[name] === "boolean") {
      preferences[name] = ["on", "yes", "true"].includes(value);
    } else if (!Number.isNaN(Number(value))) {
      const [low, high] = LIMITS[name];
      preferences[name] = Math.min(high, Math.max(low, Number(value)));
    }
  }
  return preferences;
}

export function preferenceCss({ fontSize, lineHeight, ligatures }) {
  return `.code {
  font-size: ${fontSize}px;
  line-height: ${lineHeight};
  font-variant-ligatures: ${ligatures ? "normal" : "none"};
}`;
}
