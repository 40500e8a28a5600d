import { deletePair, typeBracket } from "./brackets.js";
import { toggleComment } from "./comments.js";
import { indentLess, indentMore, newline } from "./indent.js";
import { deleteBackward, duplicateLine, lineEnd, smartHome, step, vertical } from "./motion.js";
import { expandSnippet, leaveSnippet, moveField } from "./snippets.js";
import { replaceSelection } from "./state.js";

export const defaultKeymap = {
  Enter: [newline],
  Tab: [moveField(1), expandSnippet, indentMore],
  "Shift-Tab": [moveField(-1), indentLess],
  Escape: [leaveSnippet],
  Backspace: [deletePair, deleteBackward],
  "Mod-/": [toggleComment],
  "Mod-d": [duplicateLine],
  Home: [smartHome],
  End: [lineEnd],
  ArrowLeft: [step(-1)],
  ArrowRight: [step(1)],
  ArrowUp: [vertical(-1)],
  ArrowDown: [vertical(1)],
};

export function commandsFor(keymap, { key, ctrlKey, metaKey, shiftKey }) {
  const modified = ctrlKey || metaKey;
  if (key.length === 1 && !modified) {
    return [typeBracket(key), (state) => replaceSelection(state, key)];
  }
  const name = [modified && "Mod", shiftKey && "Shift", key].filter(Boolean).join("-");
  return keymap[name] ?? [];
}
