"use strict";

const { CompetitionError } = require("./results");

/** Share a whole number of coins by weight. Spare coins go to the largest remainders. */
function sharePot(pot, weights) {
  if (!Number.isInteger(pot) || pot < 0) throw new CompetitionError("the pot must be a whole number");
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const exact = weights.map((weight) => (pot * weight) / total);
  const shares = exact.map(Math.floor);
  const spare = pot - shares.reduce((sum, share) => sum + share, 0);
  [...exact.keys()]
    .sort((a, b) => (exact[b] % 1) - (exact[a] % 1))
    .slice(0, spare)
    .forEach((index) => (shares[index] += 1));
  return shares;
}

module.exports = { sharePot };
