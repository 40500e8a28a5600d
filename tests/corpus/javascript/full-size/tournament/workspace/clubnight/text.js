"use strict";

const { BYE } = require("../src");

const signed = (number) => (number > 0 ? `+${number}` : String(number));

function aligned(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const pad = (cell, column) => String(cell)[typeof cell === "number" ? "padStart" : "padEnd"](widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

function roundLine({ pairs, bye }) {
  const games = pairs.map(([home, away]) => `${home} v ${away}`);
  return [...games, ...(bye ? [`${bye} rest`] : [])].join(", ");
}

function stageName(matchCount) {
  return { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" }[matchCount] ?? `Last ${matchCount * 2}`;
}

function matchText({ top, bottom }) {
  return bottom === BYE ? `${top} (bye)` : `${top ?? "?"} v ${bottom ?? "?"}`;
}

function formGuide(games, length = 5) {
  return games
    .slice(-length)
    .map(({ scored, conceded }) => "LDW"[Math.sign(scored - conceded) + 1])
    .join("");
}

module.exports = { signed, aligned, roundLine, stageName, matchText, formGuide };
