"use strict";

const { CompetitionError } = require("./results");

/** Deal seeds into groups back and forth, so that the groups are about as strong as each other. */
function snakeGroups(seeds, count) {
  if (!Number.isInteger(count) || count < 1 || count * 2 > seeds.length) {
    throw new CompetitionError(`cannot make ${count} groups from ${seeds.length} entrants`);
  }
  const groups = Array.from({ length: count }, () => []);
  seeds.forEach((name, index) => {
    const column = index % count;
    const outward = Math.floor(index / count) % 2 === 0;
    groups[outward ? column : count - 1 - column].push(name);
  });
  return groups;
}

module.exports = { snakeGroups };
