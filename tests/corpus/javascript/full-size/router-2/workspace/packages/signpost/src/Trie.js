import { segmentsOf, unescape } from "./url.js";

const createNode = () => ({ fixed: new Map(), params: [], wildcard: null, value: undefined });

/** Lookup tries fixed segments, then constrained parameters, then free ones, then a wildcard. */
export class Trie {
  #root = createNode();

  insert(pattern, value, constraints = {}) {
    let node = this.#root;
    for (const segment of segmentsOf(pattern)) {
      if (segment[0] === "*") {
        node.wildcard = { name: segment.slice(1), value };
        return;
      }
      if (segment.endsWith("?")) node.value ??= value;
      node = segment[0] === ":" ? this.#param(node, segment, constraints) : this.#fixed(node, segment);
    }
    node.value = value;
  }

  #fixed(node, segment) {
    const key = segment.toLowerCase();
    if (!node.fixed.has(key)) node.fixed.set(key, createNode());
    return node.fixed.get(key);
  }

  #param(node, segment, constraints) {
    const name = segment.replace(/^:|\?$/g, "");
    const edge = { name, rule: constraints[name], next: createNode() };
    if (edge.rule) node.params.unshift(edge);
    else node.params.push(edge);
    return edge.next;
  }

  lookup(path) {
    return this.#descend(this.#root, segmentsOf(path).map(unescape), {});
  }

  #descend(node, segments, params) {
    if (segments.length === 0 && node.value) return { value: node.value, params };
    if (segments.length > 0) {
      const [head, ...tail] = segments;
      const child = node.fixed.get(head.toLowerCase());
      let hit = child && this.#descend(child, tail, params);
      for (const { name, rule, next } of node.params) {
        if (!hit && (!rule || rule.test(head))) hit = this.#descend(next, tail, { ...params, [name]: head });
      }
      if (hit) return hit;
    }
    if (!node.wildcard) return null;
    return { value: node.wildcard.value, params: { ...params, [node.wildcard.name]: segments.join("/") } };
  }
}

export function interpolate(pattern, params) {
  return pattern.replace(/:(\w+)\??/g, (_, name) => encodeURIComponent(params[name] ?? ""));
}
