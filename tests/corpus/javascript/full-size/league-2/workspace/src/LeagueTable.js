import { RuleError } from "./RuleError.js";

export class LeagueTable {
  #lines = new Map();

  constructor(teams, { pointsForWin = 3, pointsForDraw = 1 } = {}) {
    this.pointsForWin = pointsForWin;
    this.pointsForDraw = pointsForDraw;
    for (const team of teams) {
      this.#lines.set(team, { team, games: 0, wins: 0, draws: 0, losses: 0, goalsFor: 0, goalDifference: 0, points: 0 });
    }
  }

  #line(team) {
    const line = this.#lines.get(team);
    if (!line) throw new RuleError("unknown-team", `${team} is not in this league`);
    return line;
  }

  add(result) {
    for (const [team, goalsFor, goalsAgainst] of result.sides) {
      const line = this.#line(team);
      line.games++;
      line.goalsFor += goalsFor;
      line.goalDifference += goalsFor - goalsAgainst;
      if (goalsFor > goalsAgainst) {
        line.wins++;
        line.points += this.pointsForWin;
      } else if (goalsFor === goalsAgainst) {
        line.draws++;
        line.points += this.pointsForDraw;
      } else {
        line.losses++;
      }
    }
    return this;
  }

  penalise(team, points) {
    this.#line(team).points -= points;
    return this;
  }

  rows() {
    return [...this.#lines.values()]
      .map((line) => ({ ...line }))
      .sort((a, b) => b.points - a.points || b.goalDifference - a.goalDifference || b.goalsFor - a.goalsFor);
  }
}
