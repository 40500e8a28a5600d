import { Player } from "./Player.js";

const HOME_BONUS = 60;
const STAKE = 32;

export class Club {
  squad = new Map();
  diary = [];

  constructor({ id, name, ground = "", kit = "#999", rating = 1500 }) {
    this.id = id;
    this.name = name;
    this.ground = ground;
    this.kit = kit;
    this.strength = rating;
  }

  player(shirt) {
    if (!this.squad.has(shirt)) this.squad.set(shirt, new Player(shirt));
    return this.squad.get(shirt);
  }

  host(visitors, match) {
    const [ours, theirs] = match.score;
    const won = this.winnings(visitors, ours - theirs);
    this.strength += won;
    visitors.strength -= won;
    this.diary.push({ against: visitors, venue: "home", ours, theirs });
    visitors.diary.push({ against: this, venue: "away", ours: theirs, theirs: ours });
    this.fileReport(match.cards ?? []);
    visitors.fileReport(match.cards ?? []);
  }

  winnings(visitors, lead) {
    const mine = 10 ** ((this.strength + HOME_BONUS) / 400);
    const par = mine / (mine + 10 ** (visitors.strength / 400));
    const earned = lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    const size = Math.abs(lead);
    const boost = size < 2 ? 1 : size < 3 ? 1.5 : (size + 11) / 8;
    return STAKE * boost * (earned - par);
  }

  fileReport(cards) {
    for (const player of this.squad.values()) player.sitOut();
    const own = cards.filter((card) => card.team === this.id);
    for (const shirt of new Set(own.map((card) => card.shirt))) {
      this.player(shirt).shown(own.filter((card) => card.shirt === shirt).map((card) => card.colour));
    }
  }

  get form() {
    return this.diary
      .slice(-5)
      .map(({ ours, theirs }) => "LDW"[Math.sign(ours - theirs) + 1])
      .join("");
  }
}
