export const Suit = Object.freeze({ C: "clubs", D: "diamonds", H: "hearts", S: "spades" });

const LETTERS = Object.keys(Suit);
const FACES = [..."A23456789TJQK"];

export class Card {
  /** @param {number} id 0 to 51: the ace of clubs, the ace of diamonds, and so on */
  constructor(id, hidden = true) {
    this.id = id;
    this.hidden = hidden;
  }

  static from(text) {
    const [face, letter] = text.replace("#", "");
    if (!FACES.includes(face) || !LETTERS.includes(letter)) throw new TypeError(`Bad card: ${text}`);
    return new Card(FACES.indexOf(face) * 4 + LETTERS.indexOf(letter), text.startsWith("#"));
  }

  get value() {
    return Math.floor(this.id / 4) + 1;
  }

  get suit() {
    return Suit[LETTERS[this.id % 4]];
  }

  get colour() {
    return this.suit === Suit.D || this.suit === Suit.H ? "red" : "black";
  }

  toString() {
    return FACES[this.value - 1] + LETTERS[this.id % 4];
  }
}
