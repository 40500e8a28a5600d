import { Suit } from "../src/index.js";

/** What the player types, to the engine's name for the pile. */
export function pileId(typed) {
  if (typed === "w") return "waste";
  if (typed === "f") return "foundation";
  if (/^f[cdhs]$/.test(typed)) return `foundation-${Suit[typed[1].toUpperCase()]}`;
  return typed.replace(/^t(?=\d$)/, "tableau-");
}

export function shortName(pile) {
  return pile.kind === "tableau" ? `t${pile.id.at(-1)}` : pile.kind[0];
}
