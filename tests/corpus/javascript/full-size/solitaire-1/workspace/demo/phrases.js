const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const named = (card) => `the ${RANK_NAMES[card.rank - 1]} of ${SUIT_NAMES[card.suit]}`;

export function narrate(event) {
  if (event.type === "recycle") return "Turned the waste over.";
  if (event.type === "draw") return `Drew ${named(event.cards.at(-1))}.`;
  const [first, ...rest] = event.cards;
  const what = rest.length > 0 ? `${named(first)} and ${count(rest.length, "card")} more` : named(first);
  const sentence = event.to === "home" ? `Sent ${what} home` : `Moved ${what}`;
  return event.turned ? `${sentence}, and turned a card.` : `${sentence}.`;
}

export function suggestion(move) {
  if (!move) return "No useful moves.";
  return move.type === "draw" ? "Try draw" : `Try ${move.from} ${move.to}`;
}

export function recap(events) {
  const tally = (test) => events.filter(test).length;
  return [
    `${count(tally((event) => event.to === "home"), "card")} sent home`,
    `${count(tally((event) => event.turned), "card")} uncovered`,
    `pass ${tally((event) => event.type === "recycle") + 1} through the stock`,
  ].join(", ");
}
