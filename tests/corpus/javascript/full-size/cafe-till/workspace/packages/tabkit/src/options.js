import { OrderError } from "./errors.js";

function pick(item, group, wanted) {
  const chosen = group.choices.filter((choice) => wanted.includes(choice.id));
  if (chosen.length > group.max) {
    throw new OrderError("too-many", `${item.name} takes at most ${group.max} ${group.name}`);
  }
  if (chosen.length === 0 && group.fallback) {
    return [{ ...group.choices.find((choice) => choice.id === group.fallback), assumed: true }];
  }
  if (chosen.length < group.min) {
    throw new OrderError("required", `choose a ${group.name} for the ${item.name}`);
  }
  return chosen;
}

/** The free allowance is spent on the dearest choices. */
function surcharge(group, chosen) {
  return chosen
    .map((choice) => choice.price)
    .sort((a, b) => b - a)
    .slice(group.free)
    .reduce((sum, price) => sum + price, 0);
}

/** Checks the wanted options against an item, fills in defaults and prices the result. */
export function configure(item, wanted = []) {
  const offered = new Set(item.groups.flatMap((group) => group.choices.map((choice) => choice.id)));
  const stray = wanted.find((id) => !offered.has(id));
  if (stray) throw new OrderError("not-offered", `${item.name} does not come with ${stray}`);

  const options = [];
  let price = item.price;
  for (const group of item.groups) {
    const chosen = pick(item, group, wanted);
    options.push(...chosen);
    price += surcharge(group, chosen);
  }
  return { item, options, price };
}
