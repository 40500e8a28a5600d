/**
 * @typedef {object} Format
 * @property {number} target Points that take a game.
 * @property {number} margin Lead needed to take it.
 * @property {number} [cap] Score at which the next point decides.
 * @property {number} bestOf
 *
 * @typedef {object} Score
 * @property {[number, number][]} games
 * @property {[number, number]} won
 * @property {0 | 1} winner
 */

/** @type {Record<string, Format>} */
export const FORMATS = Object.freeze({
  badminton: { bestOf: 3, target: 21, margin: 2, cap: 30 },
  squash: { bestOf: 3, target: 11, margin: 2 },
  "table-tennis": { bestOf: 5, target: 11, margin: 2 },
});
