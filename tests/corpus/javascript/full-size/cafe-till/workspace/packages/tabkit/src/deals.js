function running(deal, time) {
  return time >= (deal.from ?? "00:00") && time < (deal.until ?? "24:00");
}

/** Fills each slot of a deal with the dearest line that fits. Options are not discounted. */
function fill(deal, lines) {
  const used = [];
  for (const kind of deal.slots) {
    const [dearest] = lines
      .filter((line) => line.item.kind === kind && !used.includes(line))
      .sort((a, b) => b.item.price - a.item.price);
    if (!dearest) return null;
    used.push(dearest);
  }
  const saving = used.reduce((sum, line) => sum + line.item.price, 0) - deal.price;
  return saving > 0 ? { name: deal.name, lines: used, saving } : null;
}

const totalSaving = (applied) => applied.reduce((sum, deal) => sum + deal.saving, 0);

/** The combination of deals that saves the most. No line is in two of them. */
export function bestDeals(deals, lines, time) {
  let best = [];
  deals.forEach((deal, index) => {
    const applied = running(deal, time) && fill(deal, lines);
    if (!applied) return;
    const rest = lines.filter((line) => !applied.lines.includes(line));
    const plan = [applied, ...bestDeals(deals.slice(index), rest, time)];
    if (totalSaving(plan) > totalSaving(best)) best = plan;
  });
  return best;
}
