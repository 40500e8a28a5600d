import { javascript, plainText, python } from "../lib/index.js";
import { paletteMenu } from "./palette.js";
import { lintPanel, minimap, snippetHelp } from "./render/panels.js";
import { LETTER, PRIMES, TIMER } from "./samples.js";

const SNIPPETS = {
  fn: "function ${1:name}(${2:args}) {\n  $0\n}",
  imp: 'import { ${2:names} } from "${1:module}";',
  each: "for (const ${1:item} of ${2:items}) {\n  $0\n}",
  log: "console.log($0);",
};

export const pages = {
  javascript: {
    title: "JavaScript",
    language: javascript,
    sample: TIMER,
  },
  python: {
    title: "Python",
    language: python,
    sample: PRIMES,
    theme: "dusk",
  },
  snippets: {
    title: "Snippets",
    language: javascript,
    sample: "// Type a trigger and press Tab\n",
    snippets: SNIPPETS,
    aside: () => snippetHelp(SNIPPETS),
  },
  palette: {
    title: "Commands of your own",
    language: javascript,
    sample: TIMER,
    aside: paletteMenu,
  },
  overview: {
    title: "Read-only, with a minimap",
    language: javascript,
    sample: [TIMER, TIMER, TIMER].join("\n"),
    readOnly: true,
    aside: minimap,
  },
  prose: {
    title: "Plain text with warnings",
    language: plainText,
    sample: LETTER,
    theme: "contrast",
    aside: lintPanel,
  },
};
