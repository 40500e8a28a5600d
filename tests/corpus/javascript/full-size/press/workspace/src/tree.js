/** Call `visitor` for each node of a type, in reading order. */
export function visit(node, type, visitor) {
  if (node.type === type) visitor(node);
  for (const child of node.children ?? []) visit(child, type, visitor);
}

export function textOf(node) {
  if (node.children) return node.children.map(textOf).join(node.type === "root" ? " " : "");
  return node.value ?? "";
}
