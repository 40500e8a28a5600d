import { Editor } from "../lib/index.js";
import { pages } from "./pages.js";
import { ACTIONS } from "./palette.js";
import { renderEditor } from "./render/editor.js";
import { tag } from "./render/html.js";
import { statusBar } from "./render/status.js";
import { themeStyle } from "./themes.js";

export const pageNames = Object.keys(pages);

/** Opens a page, optionally with other contents than its sample. */
export function open(name, field = {}) {
  const page = pages[name];
  if (!page) throw new RangeError(`There is no page called ${name}`);

  const editor = new Editor({
    text: (field.value ?? page.sample).replace(/\r\n?/g, "\n"),
    from: field.selectionStart,
    to: field.selectionEnd,
    language: page.language,
    snippets: page.snippets,
    readOnly: page.readOnly,
  });

  const saved = editor.state.text;
  let dirty = false;
  editor.onUpdate((state) => {
    dirty = state.text !== saved;
  });

  return {
    keydown(event) {
      if (editor.handleKey(event)) event.preventDefault?.();
    },
    gutterClick(line) {
      editor.toggleFold(Number(line));
    },
    paletteClick(label) {
      editor.run(ACTIONS[label]);
    },
    field() {
      const { text, from, to } = editor.state;
      return { value: text, selectionStart: from, selectionEnd: to };
    },
    html() {
      return tag(
        "section",
        { id: name, style: themeStyle(page.theme) },
        tag("h2", {}, page.title + (dirty ? " •" : "")),
        renderEditor(editor),
        page.aside?.(editor) ?? "",
        statusBar(editor),
      );
    },
  };
}
