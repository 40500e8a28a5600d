export class Player {
  cautions = 0;
  dismissals = 0;
  out = 0;
  why = "";

  constructor(shirt) {
    this.shirt = shirt;
  }

  sitOut() {
    this.out = Math.max(0, this.out - 1);
  }

  shown(colours) {
    const yellows = colours.filter((colour) => colour === "yellow").length;
    if (yellows > 1) {
      this.out += 1;
      this.why = "two yellows";
    } else {
      this.cautions += yellows;
    }
    if (this.cautions === 3) {
      this.cautions = 0;
      this.out += 1;
      this.why = "bookings";
    }
    if (colours.includes("red")) {
      this.dismissals += 1;
      this.out += 1 + this.dismissals;
      this.why = "sent off";
    }
  }
}
