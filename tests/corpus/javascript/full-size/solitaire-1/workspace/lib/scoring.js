const TRANSFERS = {
  "waste>tableau": 5,
  "waste>home": 10,
  "tableau>home": 10,
  "home>tableau": -15,
};

function standard(score, event) {
  let change = 0;
  if (event.type === "recycle") change = event.count === 1 ? -100 : -20;
  if (event.type === "move") change = (TRANSFERS[`${event.from}>${event.to}`] ?? 0) + (event.turned ? 5 : 0);
  return Math.max(0, score + change);
}

function vegas(score, event) {
  if (event.to === "home") return score + 5;
  return event.from === "home" ? score - 5 : score;
}

/** Each system is an opening score and a reducer over the events that the rules report. */
export const SCORING = {
  standard: { opening: 0, reduce: standard },
  vegas: { opening: -52, reduce: vegas },
  none: { opening: 0, reduce: (score) => score },
};
