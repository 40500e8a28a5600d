const SECRET_KEYS = ["password", "secret", "token", "authorization"];

function passesLuhn(digits) {
  let sum = 0;
  [...digits].reverse().forEach((digit, index) => {
    const value = Number(digit) * (index % 2 ? 2 : 1);
    sum += value > 9 ? value - 9 : value;
  });
  return sum % 10 === 0;
}

function maskText(text) {
  return text
    .replace(/\b([\w])[\w.+-]*@([\w-]+(?:\.[\w-]+)+)/g, "$1***@$2")
    .replace(/\bBearer\s+\S+/gi, "Bearer [redacted]")
    .replace(/\b\d(?:[ -]?\d){12,18}\b/g, (run) => {
      const digits = run.replace(/\D/g, "");
      return passesLuhn(digits) ? `[card ${digits.slice(-4)}]` : run;
    });
}

/**
 * @param {{ keys?: string[] }} options further field names to blank out
 * @returns a function from a record to a scrubbed copy
 */
export function createRedactor({ keys = [] } = {}) {
  const needles = [...SECRET_KEYS, ...keys].map((key) => key.toLowerCase());
  const isSecret = (key) => needles.some((needle) => key.toLowerCase().includes(needle));

  function scrub(value) {
    if (typeof value === "string") return maskText(value);
    if (Array.isArray(value)) return value.map(scrub);
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, inner]) => [key, isSecret(key) ? "[redacted]" : scrub(inner)]),
    );
  }

  return (record) => ({
    ...record,
    message: maskText(record.message),
    fields: scrub(record.fields),
    stack: scrub(record.stack),
  });
}
