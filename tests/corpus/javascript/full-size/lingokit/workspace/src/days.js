// Days are "YYYY-MM-DD" strings: they sort, compare and survive JSON.
const MS = 86_400_000;

export function addDays(day, count) {
  return new Date(Date.parse(day) + count * MS).toISOString().slice(0, 10);
}

export function daysBetween(from, to) {
  return Math.round((Date.parse(to) - Date.parse(from)) / MS);
}
