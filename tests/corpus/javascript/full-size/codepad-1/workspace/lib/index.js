export { Editor } from "./editor.js";
export { applyEdit, createState, lineAt, splitLines } from "./state.js";
export { defaultKeymap } from "./keymap.js";
export { matchingPair } from "./brackets.js";
export { foldRegions } from "./folding.js";
export { parseSnippet } from "./snippets.js";
export { deleteLines, selectAll, selectWord, transform, trimTrailingSpace } from "./text-commands.js";
export { javascript, plainText, python, tokenize } from "./languages.js";
