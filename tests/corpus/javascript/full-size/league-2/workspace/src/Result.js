import { RuleError } from "./RuleError.js";

export class Result {
  constructor(home, away, homeGoals, awayGoals) {
    if (home === away) {
      throw new RuleError("same-team", `${home} cannot play itself`);
    }
    if (![homeGoals, awayGoals].every((goals) => Number.isInteger(goals) && goals >= 0)) {
      throw new RuleError("bad-score", `${homeGoals}-${awayGoals} is not a score`);
    }
    this.home = home;
    this.away = away;
    this.homeGoals = homeGoals;
    this.awayGoals = awayGoals;
    Object.freeze(this);
  }

  /** [team, goals for, goals against] for the hosts and then the visitors. */
  get sides() {
    return [
      [this.home, this.homeGoals, this.awayGoals],
      [this.away, this.awayGoals, this.homeGoals],
    ];
  }

  toString() {
    return `${this.homeGoals}-${this.awayGoals}`;
  }
}
