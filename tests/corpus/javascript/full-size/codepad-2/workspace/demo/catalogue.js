import { abbreviations } from "./abbreviations.js";
import { outline, wordGoal } from "./sidebars.js";

export const catalogue = [
  {
    id: "javascript",
    heading: "Editing JavaScript",
    file: "queue.js",
    mode: "javascript",
    source: [
      "export class Queue {",
      "  #items = [];",
      "",
      "  add(item) {",
      "    this.#items.push(item);",
      "  }",
      "",
      "  take() {",
      "    // oldest first",
      "    return this.#items.shift();",
      "  }",
      "}",
    ],
  },
  {
    id: "python",
    heading: "Editing Python",
    file: "collatz.py",
    mode: "python",
    source: [
      "def steps(n):",
      "    count = 0",
      "    while n != 1:",
      "        n = 3 * n + 1 if n % 2 else n // 2",
      "        count += 1",
      "    return count",
    ],
  },
  {
    id: "snippets",
    heading: "Snippets",
    file: "scratch.js",
    mode: "javascript",
    source: ["// Try fn, imp or try, then Tab", ""],
    setup: (editor) =>
      abbreviations(editor, {
        fn: ["function ${1:name}(${2:args}) {", "  $0", "}"],
        imp: ['import { ${2:names} } from "${1:module}";$0'],
        try: ["try {", "  $0", "} catch (${1:error}) {}"],
      }),
  },
  {
    id: "outline",
    heading: "With an outline",
    file: "shapes.py",
    mode: "python",
    source: [
      "class Square:",
      "    def area(self):",
      "        return self.side ** 2",
      "",
      "def largest(shapes):",
      "    return max(shapes, key=Square.area)",
    ],
    setup: outline,
  },
  {
    id: "notes",
    heading: "Writing to a target",
    file: "notes.txt",
    mode: "text",
    source: ["Plain text works too.", "The bar below fills as you write."],
    setup: (editor) => wordGoal(editor, 150),
  },
];
