import { basics } from "./plugins/basics.js";
import { folds } from "./plugins/folds.js";
import { indentation } from "./plugins/indentation.js";
import { lineComments } from "./plugins/line-comments.js";
import { lineTools } from "./plugins/line-tools.js";
import { pairs } from "./plugins/pairs.js";

export { LineBuffer } from "./buffer.js";
export { CodeEditor } from "./code-editor.js";
export { defineMode, getMode, scanLine } from "./modes.js";
export { basics, folds, indentation, lineComments, lineTools, pairs };

export function standardPlugins() {
  return [basics, indentation, pairs, lineComments, folds, lineTools];
}
