/** With every card showing and none left to draw, the rest of the game plays itself. */
export function canFinish({ stock, waste, columns, complete }) {
  return !complete && stock.size + waste.size === 0 && columns.every((column) => column.reach === column.size);
}

/** Yields after each card, so that a front end can animate it. */
export function* finish(game) {
  while (canFinish(game.table)) {
    const lowest = game.table.columns
      .filter((column) => column.size > 0)
      .reduce((best, column) => (column.top.value < best.top.value ? column : best));
    yield game.transfer(lowest.id, "foundation");
  }
}
