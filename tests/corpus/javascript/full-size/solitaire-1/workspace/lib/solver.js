import { safeMoves } from "./autoplay.js";
import { rankMoves } from "./hints.js";
import { encodePosition } from "./notation.js";
import { cardsHome, isWon } from "./position.js";
import { applyMove, turnStock } from "./rules.js";

/** The order of the columns makes no difference to whether a position can be won. */
function fingerprint(position) {
  const { stock, waste, tableau } = encodePosition(position);
  return [stock, waste, ...tableau.sort()].join("|");
}

function choices(position) {
  const [forced] = safeMoves(position);
  return forced ? [{ type: "move", from: forced.from, to: forced.to }] : rankMoves(position);
}

function pathTo(node) {
  const steps = [];
  for (let at = node; at.step; at = at.parent) steps.unshift(at.step);
  return steps;
}

/**
 * Look for a win, depth first, with full knowledge of the hidden cards. Only moves that a hint
 * would offer are tried, so failing to find one does not prove that there is none.
 */
export function solve(start, { draw = 1, budget = 20_000 } = {}) {
  const seen = new Set();
  const open = [{ position: start }];
  let furthest = 0;
  while (open.length > 0 && seen.size < budget) {
    const node = open.pop();
    const { position } = node;
    if (isWon(position)) return { solved: true, steps: pathTo(node), examined: seen.size, furthest: 52 };
    const key = fingerprint(position);
    if (seen.has(key)) continue;
    seen.add(key);
    furthest = Math.max(furthest, cardsHome(position));
    for (const step of choices(position).reverse()) {
      const result = step.type === "draw" ? turnStock(position, draw) : applyMove(position, step.from, step.to);
      open.push({ position: result.position, parent: node, step });
    }
  }
  return { solved: false, steps: [], examined: seen.size, furthest };
}
