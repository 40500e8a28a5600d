const BADGES = [
  ["Four aces: every foundation started", ({ table }) => table.foundations.every((pile) => pile.size > 0)],
  ["Daylight: nothing left face down", ({ table }) => table.columns.every((pile) => pile.reach === pile.size)],
  ["Full ladder: a run from king to two", ({ table }) => table.columns.some((pile) => pile.reach >= 12)],
  ["Heavy lifting: six cards in one move", (game, action) => action.type === "transfer" && action.count >= 6],
  [
    "One pass: won without a redeal",
    (game) => game.table.complete && game.history.every((action) => action.type !== "redeal"),
  ],
];

/** Once earned a badge is kept, even if the move is undone. */
export class Badges {
  #earned = new Set();

  constructor(game) {
    game.on("play", (action) => {
      for (const [title, test] of BADGES) {
        if (test(game, action)) this.#earned.add(title);
      }
    });
  }

  get earned() {
    return [...this.#earned];
  }
}
