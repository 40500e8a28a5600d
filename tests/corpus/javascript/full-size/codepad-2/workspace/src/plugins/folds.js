class FoldSet {
  #closed = new Set();

  constructor(buffer) {
    this.buffer = buffer;
  }

  /** The last row of the block that `row` heads, or `row` itself if it heads none. */
  extent(row) {
    const depth = this.buffer.depth(row);
    let last = row;
    for (let next = row + 1; depth >= 0 && next <= this.buffer.lastRow; next += 1) {
      const inner = this.buffer.depth(next);
      if (inner > depth) last = next;
      else if (inner >= 0) break;
    }
    return last;
  }

  toggle(row) {
    if (!this.#closed.delete(row) && this.extent(row) > row) this.#closed.add(row);
  }

  openAll() {
    this.#closed.clear();
  }

  follow({ start, end, after }) {
    const surviving = [...this.#closed].filter((row) => row <= start.row || row > end.row);
    this.#closed = new Set(surviving.map((row) => (row > end.row ? row + after.row - end.row : row)));
  }

  *rows() {
    for (let row = 0; row <= this.buffer.lastRow; row += 1) {
      const last = this.extent(row);
      const closed = last > row && this.#closed.has(row);
      yield { row, canFold: last > row, closed };
      if (closed) row = last;
    }
  }
}

export function folds(editor) {
  editor.folds = new FoldSet(editor.buffer);
  editor.on("change", (change) => editor.folds.follow(change));
  editor.bind("Ctrl+[", () => editor.folds.toggle(editor.start.row));
  editor.bind("Ctrl+]", () => editor.folds.openAll());
}
