import { Scrubber } from "../../src/index.js";

const DIGIT_RUN = /\b(?:\d[ -]?){12,18}\d\b/g;
const DOUBLED = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];

function lastFourOnly(run) {
  const digits = run.match(/\d/g).map(Number);
  let total = 0;
  for (let place = 0; place < digits.length; place += 1) {
    const digit = digits[digits.length - 1 - place];
    total += place % 2 === 1 ? DOUBLED[digit] : digit;
  }
  if (total % 10 !== 0) return run;
  return `[card ${digits.slice(-4).join("")}]`;
}

export function share(pipeline, flags, io) {
  const scrubber = new Scrubber().addPattern(DIGIT_RUN, lastFourOnly);
  for (const key of flags.all("key")) scrubber.hideKey(key);
  pipeline.through(scrubber).into((event) => io.out(JSON.stringify(event)));
}
