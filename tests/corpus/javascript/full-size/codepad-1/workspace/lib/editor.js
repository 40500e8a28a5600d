import { matchingPair } from "./brackets.js";
import { toggleFold, visibleLines } from "./folding.js";
import { commandsFor, defaultKeymap } from "./keymap.js";
import { applyEdit, createState } from "./state.js";

export class Editor {
  #listeners = new Set();

  constructor({ keymap = defaultKeymap, readOnly = false, ...initial } = {}) {
    this.keymap = keymap;
    this.readOnly = readOnly;
    this.state = createState(initial);
  }

  onUpdate(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  run(command) {
    const edit = command(this.state);
    if (!edit || (this.readOnly && edit.changes?.length)) return false;
    const previous = this.state;
    this.state = applyEdit(previous, edit);
    for (const listener of this.#listeners) listener(this.state, previous);
    return true;
  }

  /** True when the key was used, so that the view can prevent the default. */
  handleKey(event) {
    return commandsFor(this.keymap, event).some((command) => this.run(command));
  }

  toggleFold(lineNumber) {
    return this.run(toggleFold(lineNumber));
  }

  get lines() {
    return visibleLines(this.state);
  }

  get bracketPair() {
    return matchingPair(this.state);
  }
}
