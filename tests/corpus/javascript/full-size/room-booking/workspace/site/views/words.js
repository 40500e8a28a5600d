const EURO = new Intl.NumberFormat("en-IE", { style: "currency", currency: "EUR" });
const DATE = new Intl.DateTimeFormat("en-IE", { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" });

export const euros = (cents) => EURO.format(cents / 100);
export const day = (date) => DATE.format(new Date(date));
export const many = (count, one, several = `${one}s`) => `${count} ${count === 1 ? one : several}`;

export function availability({ ok, left, reason, minimum }) {
  if (ok) return left === 1 ? "Last one" : `${left} left`;
  if (reason === "minimum-stay") return `Stay at least ${many(minimum, "night")}`;
  return reason === "closed" ? "Closed" : "Fully booked";
}

export function people({ adults, children, infants }) {
  const parts = [many(adults, "adult")];
  if (children) parts.push(many(children, "child", "children"));
  if (infants) parts.push(many(infants, "cot"));
  return new Intl.ListFormat("en-IE").format(parts);
}
