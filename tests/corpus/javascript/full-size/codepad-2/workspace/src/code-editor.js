import { EventEmitter } from "node:events";
import { LineBuffer, at, compare } from "./buffer.js";
import { getMode } from "./modes.js";

function carry(position, { start, end, after }) {
  if (compare(position, start) < 0) return position;
  if (compare(position, end) <= 0) return after;
  const col = position.row === end.row ? after.col + position.col - end.col : position.col;
  return at(position.row + after.row - end.row, col);
}

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const parts = [];
  if (ctrlKey || metaKey) parts.push("Ctrl");
  if (altKey) parts.push("Alt");
  if (shiftKey && key.length > 1) parts.push("Shift");
  return [...parts, key].join("+");
}

export class CodeEditor extends EventEmitter {
  #bindings = new Map();

  constructor(text, { mode = "text" } = {}) {
    super();
    this.buffer = new LineBuffer(text);
    this.mode = getMode(mode);
    this.start = at(0, 0);
    this.end = at(0, 0);
  }

  use(...plugins) {
    for (const plugin of plugins) plugin(this);
    return this;
  }

  /** The newest handler is asked first. The chord "char" stands for any printable key. */
  bind(chord, handler) {
    this.#bindings.set(chord, [handler, ...(this.#bindings.get(chord) ?? [])]);
    return this;
  }

  press(event) {
    const chord = chordOf(event);
    const handlers = this.#bindings.get(chord.length === 1 ? "char" : chord) ?? [];
    return handlers.some((handler) => handler(event.key) !== false);
  }

  get value() {
    return this.buffer.toString();
  }

  get collapsed() {
    return compare(this.start, this.end) === 0;
  }

  get textBefore() {
    return this.buffer.lines[this.start.row].slice(0, this.start.col);
  }

  get textAfter() {
    return this.buffer.lines[this.end.row].slice(this.end.col);
  }

  get selectedRows() {
    const last = this.end.col === 0 && this.end.row > this.start.row ? this.end.row - 1 : this.end.row;
    return Array.from({ length: last - this.start.row + 1 }, (_, index) => this.start.row + index);
  }

  get offsets() {
    return [this.buffer.offsetOf(this.start), this.buffer.offsetOf(this.end)];
  }

  select(start, end = start) {
    [this.start, this.end] = [start, end].sort(compare);
    this.emit("select");
  }

  selectOffsets(from, to = from) {
    this.select(this.buffer.positionOf(from), this.buffer.positionOf(to));
  }

  replace(start, end, text) {
    const from = this.buffer.offsetOf(start);
    const to = this.buffer.offsetOf(end);
    const change = { start, end, from, to, text, after: this.buffer.splice(start, end, text) };
    this.start = carry(this.start, change);
    this.end = carry(this.end, change);
    this.emit("change", change);
  }

  insert(text) {
    this.replace(this.start, this.end, text);
  }
}
