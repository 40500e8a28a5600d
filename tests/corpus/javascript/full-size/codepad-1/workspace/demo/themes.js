const THEMES = {
  paper: {
    background: "#fdfcf8",
    text: "#2b2a27",
    keyword: "#8a3ffc",
    string: "#0e7a4b",
    number: "#b4500b",
    comment: "#85817a",
  },
  dusk: {
    background: "#1f2330",
    text: "#dfe3ee",
    keyword: "#c4a1ff",
    string: "#8fdcae",
    number: "#ffb877",
    comment: "#7c849b",
  },
  contrast: {
    background: "#000000",
    text: "#ffffff",
  },
};

function isDark(hex) {
  const [r, g, b] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return 0.299 * r + 0.587 * g + 0.114 * b < 128;
}

export function themeStyle(name = "paper") {
  const colours = THEMES[name];
  const variables = Object.entries(colours).map(([role, colour]) => `--${role}:${colour}`);
  return [...variables, `color-scheme:${isDark(colours.background) ? "dark" : "light"}`].join(";");
}

export const STYLESHEET = `
section { background: var(--background); color: var(--text); padding: 1rem; margin: 1rem 0; }
.editor { font: 14px/1.5 ui-monospace, monospace; white-space: pre; }
.number-gutter { opacity: .5; padding-right: 1ch; user-select: none; }
.fold { all: unset; cursor: pointer; }
.current { background: color-mix(in srgb, var(--text) 6%, transparent); }
.selected { background: color-mix(in srgb, var(--text) 22%, transparent); }
.keyword { color: var(--keyword); }
.string { color: var(--string); }
.number { color: var(--number); }
.comment { color: var(--comment); font-style: italic; }
[data-match] { outline: 1px solid currentColor; }
footer { display: flex; gap: 2ch; font-size: 12px; opacity: .7; }
`;
