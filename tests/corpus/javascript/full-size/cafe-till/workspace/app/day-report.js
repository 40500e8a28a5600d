import { pounds, row } from "./printer.js";

function countBy(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts];
}

function bestSellers(bills) {
  const names = bills.flatMap((bill) => bill.lines.map((line) => line.item.name));
  return countBy(names)
    .sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]))
    .slice(0, 5)
    .map(([name, count]) => row(name, String(count)));
}

function busyHours(bills) {
  return countBy(bills.map((bill) => bill.time.slice(0, 2)))
    .sort(([a], [b]) => a - b)
    .map(([hour, count]) => `${hour}:00 ${"▇".repeat(count)}`);
}

export function dayReport(bills) {
  if (bills.length === 0) return "No tables have paid yet";
  const sum = (read) => bills.reduce((total, bill) => total + read(bill), 0);
  const taken = sum((bill) => bill.net);
  return [
    row("Tables", String(bills.length)),
    row("Taken", pounds(taken)),
    row("Average", pounds(Math.round(taken / bills.length))),
    row("Tips", pounds(sum((bill) => bill.tip))),
    row("Deals used", String(sum((bill) => bill.deals.length))),
    "",
    ...bestSellers(bills),
    "",
    ...busyHours(bills),
  ].join("\n");
}
