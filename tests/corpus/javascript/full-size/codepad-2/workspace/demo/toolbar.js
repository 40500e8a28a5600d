const PREFIXES = { js: "//", py: "#", sql: "--", txt: ">" };

function rewriteRows(editor, rewrite) {
  for (const row of editor.selectedRows) {
    const line = editor.buffer.lines[row];
    editor.replace({ row, col: 0 }, { row, col: line.length }, rewrite(line));
  }
}

function switchPrefix(editor, prefix) {
  const present = new RegExp(`^(\\s*)(${prefix} ?)`);
  const targets = editor.selectedRows
    .map((row) => ({ row, line: editor.buffer.lines[row] }))
    .filter(({ line }) => /\S/.test(line));
  const adding = targets.some(({ line }) => !present.test(line));
  const margin = targets.reduce((least, { line }) => Math.min(least, line.search(/\S/)), Infinity);

  for (const { row, line } of targets) {
    if (adding) {
      editor.replace({ row, col: margin }, { row, col: margin }, `${prefix} `);
    } else {
      const [whole, lead] = present.exec(line);
      editor.replace({ row, col: lead.length }, { row, col: whole.length }, "");
    }
  }
}

function sortRows(editor) {
  const sorted = editor.selectedRows.map((row) => editor.buffer.lines[row]).sort((a, b) => a.localeCompare(b));
  rewriteRows(editor, () => sorted.shift());
}

export function installToolbar(editor, page) {
  const extension = page.file.split(".").pop();
  const buttons = [
    { label: "Comment", chord: "Ctrl+/", run: () => switchPrefix(editor, PREFIXES[extension]) },
    { label: "Sort lines", chord: "F9", run: () => sortRows(editor) },
    { label: "Trim", run: () => rewriteRows(editor, (line) => line.trimEnd()) },
    { label: "Upper case", chord: "Ctrl+u", run: () => rewriteRows(editor, (line) => line.toUpperCase()) },
    { label: "Unfold all", run: () => editor.folds.openAll() },
  ];
  for (const { chord, run } of buttons) {
    if (chord) editor.bind(chord, run);
  }
  return buttons;
}
