export const at = (row, col) => ({ row, col });

export const compare = (a, b) => a.row - b.row || a.col - b.col;

export class LineBuffer {
  constructor(text = "") {
    this.lines = text.split(/\r?\n/);
  }

  toString() {
    return this.lines.join("\n");
  }

  get lastRow() {
    return this.lines.length - 1;
  }

  /** Columns of leading white space, or -1 for a blank line. */
  depth(row) {
    return this.lines[row].search(/\S/);
  }

  offsetOf({ row, col }) {
    return this.lines.slice(0, row).reduce((sum, line) => sum + line.length + 1, col);
  }

  positionOf(offset) {
    let row = 0;
    let col = Math.max(0, offset);
    while (row < this.lastRow && col > this.lines[row].length) {
      col -= this.lines[row].length + 1;
      row += 1;
    }
    return at(row, Math.min(col, this.lines[row].length));
  }

  /** Returns the position just after the new text. */
  splice(start, end, text) {
    const pieces = (this.lines[start.row].slice(0, start.col) + text).split("\n");
    const after = at(start.row + pieces.length - 1, pieces.at(-1).length);
    pieces[pieces.length - 1] += this.lines[end.row].slice(end.col);
    this.lines.splice(start.row, end.row - start.row + 1, ...pieces);
    return after;
  }
}
