export class Refusal extends Error {}

export function required(value, message) {
  if (value === null || value === undefined) throw new Refusal(message);
  return value;
}
