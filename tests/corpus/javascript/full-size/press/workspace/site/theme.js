const PALETTE = { paper: "#fbf7ee", ink: "#22201c", faint: "#7a7468", rubric: "#a8281e" };

export const STYLESHEET = `
body {
  max-width: 38rem;
  margin: 2rem auto;
  padding: 0 1rem;
  background: ${PALETTE.paper};
  color: ${PALETTE.ink};
  font: 1.15rem/1.55 Georgia, serif;
}
a { color: ${PALETTE.rubric}; }
img { max-width: 100%; }
.masthead { font-variant: small-caps; letter-spacing: 0.12em; text-decoration: none; }
.dateline, .posts time, footer { color: ${PALETTE.faint}; font-size: 0.85em; }
.posts { padding: 0; list-style: none; }
.toc { padding: 0.25rem 1rem; border-block: 1px solid ${PALETTE.faint}; }
.prose blockquote { margin-left: 0; padding-left: 1rem; border-left: 3px solid ${PALETTE.rubric}; }
.prose pre { overflow-x: auto; }
.prose .keyword { color: ${PALETTE.rubric}; }
.prose .comment { color: ${PALETTE.faint}; font-style: italic; }
.prose .string, .prose .number { color: #2c5d3f; }
@media print {
  header, footer, .toc { display: none; }
}
`.trimStart();
