export class ConfigError extends Error {
  constructor(message) {
    super(message);
    this.name = "ConfigError";
  }
}

export function toMillis(text) {
  const amount = Number.parseFloat(text);
  switch (String(text).replace(/^[\d.]+/, "")) {
    case "ms":
      return amount;
    case "s":
      return amount * 1e3;
    case "m":
      return amount * 6e4;
    case "h":
      return amount * 36e5;
    default:
      throw new ConfigError(`${text} is not a duration`);
  }
}
