import { CodeEditor, standardPlugins } from "../src/index.js";
import { catalogue } from "./catalogue.js";
import { installToolbar } from "./toolbar.js";
import { pageHtml } from "./views/page.js";

export function build(id, { value, selectionStart = 0, selectionEnd = selectionStart } = {}) {
  const page = catalogue.find((entry) => entry.id === id);
  if (!page) {
    throw new Error(`Pick one of ${catalogue.map((entry) => entry.id).join(", ")}`);
  }
  const editor = new CodeEditor(value ?? page.source.join("\n"), { mode: page.mode });
  editor.use(...standardPlugins());
  editor.selectOffsets(selectionStart, selectionEnd);
  const toolbar = installToolbar(editor, page);
  const panel = page.setup?.(editor);
  return { page, editor, toolbar, panel };
}

export function open(id, initial) {
  const parts = build(id, initial);
  const { editor, toolbar } = parts;
  return {
    keydown: (event) => editor.press(event),
    gutterClick: (line) => editor.folds.toggle(line - 1),
    toolbarClick: (label) => toolbar.find((button) => button.label === label)?.run(),
    html: () => pageHtml(parts),
    field() {
      const [selectionStart, selectionEnd] = editor.offsets;
      return { value: editor.value, selectionStart, selectionEnd };
    },
  };
}
