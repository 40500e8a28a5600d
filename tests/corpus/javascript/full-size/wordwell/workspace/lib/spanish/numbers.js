import { LessonError } from "../errors.js";

const SMALL = `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
  dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro
  veinticinco veintiséis veintisiete veintiocho veintinueve`.split(/\s+/);
const TENS = ["treinta", "cuarenta", "cincuenta", "sesenta", "setenta", "ochenta", "noventa"];
const ODD_HUNDREDS = { 1: "ciento", 5: "quinientos", 7: "setecientos", 9: "novecientos" };

export function numberInWords(value) {
  if (!Number.isInteger(value) || value < 0 || value > 999_999) {
    throw new LessonError("give a whole number below a million");
  }
  const then = (head, rest, joint = " ") => (rest ? head + joint + numberInWords(rest) : head);
  if (value < 30) return SMALL[value];
  if (value < 100) return then(TENS[Math.floor(value / 10) - 3], value % 10, " y ");
  if (value === 100) return "cien";
  if (value < 1000) {
    const hundreds = Math.floor(value / 100);
    return then(ODD_HUNDREDS[hundreds] ?? `${SMALL[hundreds]}cientos`, value % 100);
  }
  const thousands = Math.floor(value / 1000);
  const count = numberInWords(thousands).replace(/veintiuno$/, "veintiún").replace(/uno$/, "un");
  return then(thousands === 1 ? "mil" : `${count} mil`, value % 1000);
}
