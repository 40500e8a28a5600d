const buried = (column) => column.size - column.reach;

function sendHome(table) {
  for (const source of [...table.columns, table.waste]) {
    if (source.size === 0) continue;
    const target = table.foundationFor(source.top);
    if (target.accepts([source.top])) return { source, target };
  }
  return null;
}

function dig(table) {
  const deepestFirst = table.columns.filter((column) => buried(column) > 0).sort((a, b) => buried(b) - buried(a));
  for (const source of deepestFirst) {
    const run = source.peek(source.reach);
    const target = table.columns.find((column) => column !== source && column.accepts(run));
    if (target) return { source, target };
  }
  return null;
}

function playWaste({ waste, columns }) {
  const target = waste.size > 0 && columns.find((column) => column.accepts([waste.top]));
  return target ? { source: waste, target } : null;
}

function clearColumn({ columns }) {
  for (const source of columns.filter((column) => column.size > 0 && buried(column) === 0)) {
    const target = columns.find((column) => column !== source && column.size > 0 && column.accepts(source.cards));
    if (target) return { source, target };
  }
  return null;
}

function turnCards({ stock, waste }) {
  return stock.size + waste.size > 0 ? { source: stock } : null;
}

export function coach(table) {
  return sendHome(table) ?? dig(table) ?? playWaste(table) ?? clearColumn(table) ?? turnCards(table);
}
